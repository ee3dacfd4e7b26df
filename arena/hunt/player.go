package hunt

import (
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Status says whether a robot still takes turns, and if not, why.
type Status uint8

// The statuses.
const (
	Running Status = iota
	Finished
	Faulted
	Destroyed
)

func (s Status) String() string {
	return [...]string{"running", "finished", "faulted", "destroyed"}[s]
}

// Items counts each kind of item. It is indexed by runtime.Thing.
type Items [3]int

// Total is the number of items of all kinds.
func (i Items) Total() int { return i[runtime.Fuel] + i[runtime.Armor] + i[runtime.ZapGun] }

// Player is how one robot stands.
type Player struct {
	Square
	Facing  runtime.Direction
	Status  Status
	Score   int // as it would be if the match ended now
	HP      int
	Holding Items
	Actions int
	Home    Square

	StoppedIn   int            // the round in which it finished or faulted, or 0
	Banked      bool           // it finished at home, which fixed its score
	Fault       *fault.Fault   // why it faulted, or nil
	LastSenses  runtime.Senses // what it sensed in the turn of its fault
	DestroyedIn int            // the round, or 0
	DestroyedBy int            // the seat, from 0
	Lost        int            // how many items were destroyed with it
}

// Result is how a match ended.
type Result struct {
	Rounds  int      // in which some robot had a turn
	Players []Player // in seat order
}

// Won reports whether the robot in a seat has the highest score, alone or shared. A score of 0 never wins.
func (r Result) Won(seat int) bool {
	for _, other := range r.Players {
		if other.Score > r.Players[seat].Score {
			return false
		}
	}
	return r.Players[seat].Score > 0
}
