package delivery

// Verb is what a Command does.
type Verb uint8

// The verbs.
const (
	VerbDrop Verb = iota
	VerbPick
	VerbMove
	VerbQuit // over TCP, closing the connection
)

// Command is what a robot does with its turn.
type Command struct {
	// Bid orders the turn: commands run from the highest bid to the lowest, and negative bids are allowed.
	// It costs its absolute value. A bid of 0, or of more than the robot has, kills the robot.
	Bid       int
	Verb      Verb
	Direction Direction // for VerbMove
	Packages  []int     // ids, for VerbPick and VerbDrop. The slice may be reused in the next turn
}

// Move goes one square, pushing any robot that is there. It bids 1.
func Move(d Direction) Command { return Command{Bid: 1, Verb: VerbMove, Direction: d} }

// Pick takes those of the packages that lie here, in this order, skipping any that do not fit. It bids 1.
func Pick(ids ...int) Command { return Command{Bid: 1, Verb: VerbPick, Packages: ids} }

// Drop puts down those of the packages that the robot holds. It bids 1.
func Drop(ids ...int) Command { return Command{Bid: 1, Verb: VerbDrop, Packages: ids} }

// Wait does nothing. Like every command it bids, here 1.
func Wait() Command { return Drop() }

// Quit leaves the game. The robot keeps its score, and its load is lost.
func Quit() Command { return Command{Verb: VerbQuit} }

// WithBid returns c with another bid.
func (c Command) WithBid(bid int) Command {
	c.Bid = bid
	return c
}
