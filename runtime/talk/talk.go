// Package talk is what code generated from RoboTalk needs at run time: its limits, arithmetic and dynamic scope.
// Robots written by hand have no use for it.
package talk

import "github.com/robotalk/robotalk/runtime/fault"

// The limits on a program's work.
const (
	MaxSteps       = 1_000_000
	StepsPerAction = 25_000
	MaxDepth       = 10_000
)

// Each of these is the line of a fault. Panicking with a number keeps the checks small enough to be inlined anywhere.
type (
	outOfSteps     int32
	tooDeep        int32
	divisionByZero int32
)

func (l outOfSteps) Fault() *fault.Fault { return &fault.Fault{Cause: fault.Steps, Line: int(l)} }
func (l tooDeep) Fault() *fault.Fault    { return &fault.Fault{Cause: fault.Depth, Line: int(l)} }
func (l divisionByZero) Fault() *fault.Fault {
	return &fault.Fault{Cause: fault.Division, Line: int(l)}
}

// Budget counts a robot's steps. The zero Budget is full.
type Budget struct{ spent int32 }

// StepAt pays for starting a loop's body, or a call.
func (b *Budget) StepAt(line int32) {
	if b.spent++; b.spent > MaxSteps {
		panic(outOfSteps(line))
	}
}

// Refund gives back what an action earns.
func (b *Budget) Refund() { b.spent = max(b.spent-StepsPerAction, 0) }

// CheckDepth faults if a call, which makes depth of them, is one too many.
func CheckDepth(depth, line int32) {
	if depth > MaxDepth {
		panic(tooDeep(line))
	}
}

// DivideAt is a / b, and faults if b is 0.
func DivideAt(a, b, line int32) int32 {
	if b == 0 {
		panic(divisionByZero(line))
	}
	return a / b
}

// RemainderAt is a % b, and faults if b is 0.
func RemainderAt(a, b, line int32) int32 {
	if b == 0 {
		panic(divisionByZero(line))
	}
	return a % b
}

// Load reads a variable in its turn among the calls of an expression. Go may put off a plain read until after them.
func Load(variable *int32) int32 { return *variable }

// Noseless is a robot whose program never smells, so that the rules need not work out what it would.
type Noseless interface{ NeverSmells() }

// Dynamic is a variable that a method shares if a caller has used it, and otherwise makes afresh.
type Dynamic struct {
	Value  int32
	Exists bool
}

// Get reads the variable, which creates it too.
func (d *Dynamic) Get() int32 {
	d.Exists = true
	return d.Value
}

// Set assigns the variable.
func (d *Dynamic) Set(value int32) { *d = Dynamic{value, true} }

// Leave ends a call, before which the variable may have existed. If the call created it, it vanishes.
func (d *Dynamic) Leave(existed bool) {
	if !existed {
		*d = Dynamic{}
	}
}
