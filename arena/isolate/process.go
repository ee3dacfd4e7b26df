// Package isolate runs a child process that cannot be trusted to answer, to stay small or to end.
// It knows nothing of games. docs/isolation.md describes the whole design.
package isolate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"github.com/robotalk/robotalk/runtime/fault"
)

// farewell is how long a child has to end once its input has, and its output to arrive once it has ended.
const farewell = 500 * time.Millisecond

// Spec says what to run.
type Spec struct {
	Command []string
	// Self makes Command the arguments of this very program, which must answer them by calling Work.
	Self bool
	// Tentative holds back what the child prints until it calls Commit, and drops that if it fails first.
	Tentative bool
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
	p.tasks.Go(func() {
		_ = p.cmd.Wait() // ProcessState says how it went
		p.family.kill()
		close(p.exited)
	})
	if spec.Self && p.awaitWork() != nil {
		return nil, p.Failure()
	}
	return p, nil
}

func (p *Process) start() (err error) {
	if p.Limits, err = ReadLimits(); err != nil {
		return err
	}
	if !p.spec.Self {
		p.cmd = exec.Command(p.spec.Command[0], p.spec.Command[1:]...)
	} else if p.cmd, err = selfCommand(p.spec.Command); err != nil {
		return err
	}
	stdin, in, inErr := os.Pipe()
	out, stdout, outErr := os.Pipe()
	printed, stderr, printErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	if err = errors.Join(inErr, outErr, printErr); err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, stderr
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		closeAll(in, out, printed)
		return err
	}
	p.in, p.out, p.relay = in, out, startRelay(printed, os.Stderr, p.spec)
	return nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

func explainStart(err error) string {
	if failure, ok := errors.AsType[*exec.Error](err); ok {
		if _, err := os.Stat(failure.Name); err == nil && errors.Is(failure, exec.ErrNotFound) {
			return fmt.Sprintf("%s is not on the PATH; for the file in this folder, write ./%[1]s", failure.Name)
		}
		return failure.Name + ": " + failure.Err.Error()
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Path + ": " + failure.Err.Error()
	}
	return err.Error()
}

// Read fails if the child has ended or has been killed. Failure then says why.
func (p *Process) Read(buffer []byte) (int, error) { return p.out.Read(buffer) }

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
	case p.verdict.Load() != nil:
		return &fault.Fault{Cause: fault.Crash, Detail: "it closed its standard input or output"}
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

// condemn kills the child. Closing the pipes frees whoever waits on them, even if a stray process holds the far ends.
func (p *Process) condemn(verdict *fault.Fault) {
	p.verdict.Store(verdict)
	p.family.kill()
	closeAll(p.in, p.out)
}
