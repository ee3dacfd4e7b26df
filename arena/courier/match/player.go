package match

import (
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Player is a robot as a match sees it, in this process or at the far end of a connection.
// Its methods follow the protocol: Join; then Ask, Answer and Tell in each turn; then Leave.
// Only Answer may wait for the robot, so remote robots think at the same time. A Player never writes to the slices it is given.
type Player interface {
	// Join starts the robot's game.
	Join(Welcome)
	// Ask begins a turn with the packages on the robot's square, which stay valid until Tell returns.
	Ask(here []delivery.Package)
	// Answer returns the robot's command, or why it has none.
	Answer() (delivery.Command, *fault.Fault)
	// Tell ends a turn with what happened in it.
	Tell(events []delivery.Event)
	// Leave is called once, when the robot has died or the game is over. It returns any fault that the robot has had.
	Leave(Standing) *fault.Fault
}

// Welcome is what a robot is told as it joins.
type Welcome struct {
	wire.Intro
	Events []delivery.Event // where everyone is
	Seed   uint64           // for the robot's own choices; the 2002 protocol has no place for it
}
