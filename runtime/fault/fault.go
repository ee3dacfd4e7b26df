// Package fault says why a robot, in either game, was stopped.
//
// A robot faults by panicking, which costs a healthy robot nothing. Whoever resumes a robot recovers, and calls From.
package fault

import (
	"fmt"
	goruntime "runtime"
	"strings"
)

// Cause is the kind of a fault. Its value is the word in traces, JSON and the pipe protocol.
type Cause string

// The faults of RoboTalk programs.
const (
	Division Cause = "division" // by zero
	Steps    Cause = "steps"    // too many loops and calls between actions
	Depth    Cause = "depth"    // too many calls in progress
)

// The faults of Go and piped robots.
const (
	Panic    Cause = "panic"    // a Go panic
	Nonsense Cause = "nonsense" // an answer that is no action
	Timeout  Cause = "timeout"  // no answer in time: the one result that cannot be reproduced
	Memory   Cause = "memory"   // too much memory
	Crash    Cause = "crash"    // its process did not start, or ended
)

// Withdrawn is the fault of a robot that was not run, having hung or crashed too often in earlier matches.
const Withdrawn Cause = "withdrawn"

// Fault is why one robot was stopped.
type Fault struct {
	Cause  Cause  `json:"cause"`
	Line   int    `json:"line,omitempty"`   // in RoboTalk source; 0 for other robots
	Detail string `json:"detail,omitempty"` // such as a panic's message and place
}

func (f *Fault) Error() string {
	if f.Detail == "" {
		return string(f.Cause)
	}
	return string(f.Cause) + ": " + f.Detail
}

// From turns what recover returned into a Fault. Call it in the deferred function, while the stack shows the panic.
func From(recovered any) *Fault {
	if fault, ok := recovered.(*Fault); ok && fault != nil {
		return fault
	}
	if brief, ok := recovered.(interface{ Fault() *Fault }); ok {
		return brief.Fault()
	}
	return &Fault{Cause: Panic, Detail: fmt.Sprint(recovered) + panicSite()}
}

// panicSite names the first line below the panic that is not in Go's own runtime.
func panicSite() string {
	var callers [32]uintptr
	frames := goruntime.CallersFrames(callers[:goruntime.Callers(0, callers[:])])
	for belowPanic := false; ; {
		frame, more := frames.Next()
		inRuntime := strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/")
		if belowPanic && !inRuntime {
			return fmt.Sprintf(" (%s:%d)", frame.File[strings.LastIndexByte(frame.File, '/')+1:], frame.Line)
		}
		if !more {
			return ""
		}
		belowPanic = belowPanic || frame.Function == "runtime.gopanic"
	}
}
