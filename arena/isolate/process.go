// Package isolate runs a child process that cannot be trusted to answer, to stay small or to end.
// It knows nothing of games. docs/isolation.md describes the whole design.
package isolate

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"github.com/robotalk/robotalk/runtime/fault"
)

// farewell is how long a child has to end once its input has, and its output to arrive once it has ended.
const farewell = 500 * time.Millisecond

// endMark follows an ended child's output. Nothing else wakes a blocked read if a stray process holds the pipe open.
const endMark = "\x00robotalk end\x00"

// Spec says what to run.
type Spec struct {
	Command []string
	// Self makes Command the arguments of this very program, which must answer them by calling Work.
	Self bool
	// Tentative holds back what the child prints until it calls Commit, and drops that if it fails first.
	Tentative bool
	// Brisk is for a child that answers within microseconds. Reads then block instead of going through Go's poller,
	// which saves a third of a round trip, but keeps Go's scheduler busy during a longer wait.
	Brisk bool
	// IfSilent is advice for the fault of a child that times out while waiting for something.
	IfSilent string
}

// Process is a running child. Writing feeds its standard input, and reading takes its standard output.
// What it writes to standard error is passed on. A Process belongs to one goroutine, which must Stop it.
type Process struct {
	Limits Limits

	spec    Spec
	cmd     *exec.Cmd
	family  *family
	in, out *os.File
	farEnd  *os.File // of out
	ended   atomic.Bool
	drained bool
	relay   *relay
	clock   clock
	verdict atomic.Pointer[fault.Fault] // why it was killed

	exited  chan struct{}
	dismiss context.CancelFunc
	tasks   sync.WaitGroup
}

// Start starts a child, which is killed if ctx ends.
func Start(ctx context.Context, spec Spec) (*Process, *fault.Fault) {
	p := &Process{spec: spec, exited: make(chan struct{})}
	if err := p.start(); err != nil {
		return nil, &fault.Fault{Cause: fault.Crash, Detail: "could not start: " + explainStart(err)}
	}
	ctx, p.dismiss = context.WithCancel(ctx)
	p.tasks.Go(func() { p.watch(ctx) })
	p.tasks.Go(p.awaitExit)
	if spec.Self && p.awaitWork() != nil {
		return nil, p.Failure()
	}
	return p, nil
}

// Read fails if the child has ended or has been killed. Failure then says why.
func (p *Process) Read(buffer []byte) (int, error) {
	if p.drained {
		return 0, io.EOF
	}
	n, err := p.out.Read(buffer)
	if p.ended.Load() {
		if at := bytes.Index(buffer[:n], []byte(endMark)); at >= 0 {
			n, p.drained = at, true
		}
	}
	return n, err
}

func (p *Process) awaitExit() {
	_ = p.cmd.Wait() // ProcessState says how it went
	p.family.kill()
	p.ended.Store(true)
	close(p.exited)
	_, _ = p.farEnd.WriteString(endMark)
	closeAll(p.farEnd)
}

// Write fails as Read does.
func (p *Process) Write(data []byte) (int, error) { return p.in.Write(data) }

// Expect starts the child's clock afresh: it is killed unless Rest or Expect is called within its allowance.
func (p *Process) Expect(allowance time.Duration) { p.clock.start(allowance) }

// Rest stops the child's clock.
func (p *Process) Rest() { p.clock.stop() }

// Failure stops a child that could not be read or written, and says what became of it.
func (p *Process) Failure() *fault.Fault {
	verdict := p.verdict.Load()
	report := p.stop()
	switch {
	case verdict != nil:
		return verdict
	case report != nil:
		return report
	case p.cmd.ProcessState.Exited():
		return &fault.Fault{Cause: fault.Crash, Detail: fmt.Sprintf("it exited with status %d", p.cmd.ProcessState.ExitCode())}
	}
	return &fault.Fault{Cause: fault.Crash, Detail: "it was ended by " + p.cmd.ProcessState.String()}
}

// Succeeded reports whether a child that has been stopped exited with status 0.
func (p *Process) Succeeded() bool { return p.cmd.ProcessState.Success() }

// Stop ends the child's input, and kills it and all that it started unless they soon end.
func (p *Process) Stop() { _ = p.stop() }

// Kill is Stop without the wait.
func (p *Process) Kill() {
	p.dismiss()
	p.Stop()
}

// stop returns the Go runtime's account of the child's crash, if it gave one.
func (p *Process) stop() *fault.Fault {
	p.Expect(farewell)
	closeAll(p.in)
	<-p.exited
	p.dismiss()
	p.tasks.Wait()
	return p.relay.finish()
}

// condemn kills the child. Closing the pipes frees a write that waits on one, and cuts short a flood.
func (p *Process) condemn(verdict *fault.Fault) {
	p.verdict.Store(verdict)
	p.family.kill()
	closeAll(p.in, p.out)
}
