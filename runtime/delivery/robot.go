// Package delivery is all that a Courier robot imports.
//
// A robot is a package that exports
//
//	func New() delivery.Robot
//
// Write it as straight-line code with [Script], or implement [Robot] directly.
// Either way it is told just what the 2002 protocol tells a client, so it plays alike in process and over TCP.
package delivery

import "github.com/robotalk/robotalk/runtime"

// Robot is a coroutine: the arena resumes it with its view of the game, and it yields a command.
// Each game gets a fresh one. A robot that panics dies, and the game goes on without it.
type Robot interface {
	// Next runs up to the robot's next command.
	Next(*View) Command
}

type (
	// Setup is what a robot is told before its first turn: a seed for its own choices, and a log.
	Setup = runtime.Setup
	// Starter is a robot that wants its Setup.
	Starter = runtime.Starter
	// Closer is a robot that has something to free when its game ends.
	Closer = runtime.Closer
)

// View is what a robot knows as a turn begins.
// It is the robot's own copy, so writing to it changes nothing in the game.
// Its slices are reused from turn to turn: clone what you keep.
type View struct {
	Map      Map
	ID       int // the robot's own
	Capacity int // the most weight that it can carry
	Money    int // what it has left to bid
	Turn     int // from 1
	At       Point
	Load     []Package // what it carries, in the order picked
	Here     []Package // what lies on its square
	// Events is what happened in the last turn. On turn 1 it says where every robot Appeared.
	// Each robot that was alive when that turn began has at least one event, and its events stand together, in time order.
	// A robot that died shows only by its absence, one turn later.
	Events []Event
}

// Room is how much more weight the robot can carry.
func (v *View) Room() int {
	room := v.Capacity
	for _, p := range v.Load {
		room -= p.Weight
	}
	return room
}

// Package is something to deliver. Dropped on its destination, it scores its weight.
type Package struct {
	ID     int
	Dest   Point
	Weight int
}

// Planner is a robot that can say what it is up to. It is asked after Next, and only when watched or recorded.
type Planner interface{ Plan() Plan }

// Plan is what a robot means to do. The zero Plan shows nothing.
type Plan struct {
	Goal Point   // where it is heading; the zero Point for nowhere
	Path []Point // the squares that it means to enter, in order
	Note string  // a few words, such as "fetching 17"
}
