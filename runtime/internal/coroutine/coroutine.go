// Package coroutine runs a straight-line function one action at a time. Both games' scripts are built on it.
package coroutine

import (
	"iter"

	"github.com/robotalk/robotalk/runtime/fault"
)

// Coroutine is a function that pauses at each action of type A.
type Coroutine[A any] struct {
	// Yield is for the body: it hands over an action and waits for the next Resume. If it reports false, the body must panic
	// with Closed. It is a field so that a Bot's actions are small enough to inline: after a switch of coroutines
	// the processor mispredicts every return.
	Yield func(A) bool

	next func() (A, bool)
	stop func()
}

// Closed unwinds a paused body. Goexit cannot do that: inside iter.Pull it would end the caller too.
type Closed struct{}

// Start prepares body to run at the first Resume.
func (c *Coroutine[A]) Start(body func()) {
	c.next, c.stop = iter.Pull(func(yield func(A) bool) {
		defer func() {
			if failure := recover(); failure != nil && failure != (Closed{}) {
				panic(fault.From(failure)) // here, where the stack still shows the robot's line
			}
		}()
		c.Yield = yield
		body()
	})
}

// Started reports whether Start has been called.
func (c *Coroutine[A]) Started() bool { return c.next != nil }

// Resume runs the body up to its next action, or reports false once it has returned.
// If the body panics, Resume panics with a *fault.Fault.
func (c *Coroutine[A]) Resume() (A, bool) { return c.next() }

// Close unwinds the body, running its deferred calls, and frees its goroutine.
func (c *Coroutine[A]) Close() {
	if c.stop != nil {
		c.stop()
	}
}
