// Package runtime is all that a Hunt robot imports.
//
// A robot is a package that exports
//
//	func New() runtime.Robot
//
// Most robots are best written as straight-line code with [Script]. The fastest implement [Robot] directly.
package runtime

// Robot is a coroutine: the arena resumes it with what it senses, and it yields an action.
// Each match gets a fresh one. A robot that panics is faulted, and the match goes on without it.
type Robot interface {
	// Next runs up to the robot's next action.
	Next(*Senses) Action
}

// Setup is what a robot of either game is told before its first turn.
type Setup struct {
	// Seed is for the robot's own random choices. It follows from the match's seed and the robot's seat.
	Seed uint64
	// Log records a line for standard error and the replay. It is nil when nobody would read it.
	Log func(line string)
}

// Starter is a robot that wants its Setup.
type Starter interface{ Start(Setup) }

// Closer is a robot that has something to free when its match ends.
type Closer interface{ Close() }

// Inspector is a robot that can show a debugger where it stands. It is asked between turns, and only when recording.
type Inspector interface {
	// Stack returns the calls in progress at the robot's last action, innermost first.
	// Of more than limit calls it returns the innermost limit-1 and the outermost. Depth is how many there are.
	Stack(limit int) (frames []Frame, depth int)
}

// Frame is one call in progress.
type Frame struct {
	Method    string // "" for the main program
	Line      int
	Variables []Variable // those that belong to this call
}

// Variable is a name and its value.
type Variable struct {
	Name  string
	Value int32
}
