package pipe

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// mostIdle is how many processes a Pool keeps between matches.
const mostIdle = 32

// Pool starts a process for each seat that needs one, and keeps it for later matches. It belongs to one goroutine.
type Pool struct {
	ctx    context.Context
	idle   []idler // the longest idle first
	losses []Loss
}

// Loss is a process that had to be given up during a match.
type Loss struct {
	Program *Program
	Fault   *fault.Fault
}

type idler struct {
	program *Program
	conn    *conn
}

// NewPool returns a Pool whose processes are killed if ctx ends.
func NewPool(ctx context.Context) *Pool { return &Pool{ctx: ctx} }

// Losses returns those since it was last called.
func (p *Pool) Losses() (losses []Loss) {
	losses, p.losses = p.losses, nil
	return losses
}

// Close stops the processes.
func (p *Pool) Close() {
	var stopping sync.WaitGroup
	for _, idle := range p.idle {
		stopping.Go(idle.conn.close)
	}
	stopping.Wait()
	p.idle = nil
}

// Program is a robot behind a pipe. Its Hunt and Courier methods make a stand-in for one match.
type Program struct {
	pool *Pool
	spec isolate.Spec
	tape *Tape // or else its answers, already given
}

// Program returns a robot that plays by running spec.
func (p *Pool) Program(spec isolate.Spec) *Program { return &Program{pool: p, spec: spec} }

func (p *Program) acquire() *conn {
	if p.tape != nil {
		return p.tape.conn()
	}
	pool := p.pool
	if i := slices.IndexFunc(pool.idle, func(idle idler) bool { return idle.program == p }); i >= 0 {
		c := pool.idle[i].conn
		pool.idle = slices.Delete(pool.idle, i, i+1)
		return c
	}
	if c, ok := introduced.LoadAndDelete(key(p.spec.Command)); ok {
		return c.(*conn)
	}
	return dial(pool.ctx, p.spec)
}

func (p *Program) release(c *conn) {
	if p.tape != nil {
		return
	}
	pool := p.pool
	if c.failure != nil {
		pool.losses = append(pool.losses, Loss{p, c.failure})
		return
	}
	if pool.idle = append(pool.idle, idler{p, c}); len(pool.idle) > mostIdle {
		pool.idle[0].conn.close()
		pool.idle = slices.Delete(pool.idle, 0, 1)
	}
}

// introduced holds the conversations that Introduce began, until a match takes them up.
var introduced sync.Map

func key(command []string) string { return strings.Join(command, "\x00") }

// Introduce starts a program, and returns the name in its greeting, or "". The process, or its failure, is kept for
// the program's first match. Any goroutine may call it.
func Introduce(command []string) string {
	c := dial(context.Background(), isolate.Spec{Command: command})
	if _, twice := introduced.LoadOrStore(key(command), c); twice {
		c.close()
	}
	return c.name
}

// standIn is what the stand-ins of both games do alike. Like any robot, one faults by panicking.
type standIn struct {
	program *Program
	game    string
	conn    *conn
}

func (s *standIn) Start(setup runtime.Setup) {
	s.conn = s.program.acquire()
	if c := s.conn; c.failure == nil && c.process != nil && c.game != s.game {
		c.hangUp(fmt.Sprintf("it plays %.20q, and this game is %q", c.game, s.game))
	}
	s.conn.begin(setup)
}

func (s *standIn) ask() []byte {
	line, failure := s.conn.ask()
	if failure != nil {
		panic(failure)
	}
	return line
}

func (s *standIn) Close() {
	var failure *fault.Fault
	if s.conn.failure == nil {
		failure = s.conn.end()
		if gone := s.conn.failure; gone != nil && gone.Cause == fault.Crash && s.leftInPeace() {
			return
		}
	}
	if s.program.release(s.conn); failure != nil {
		panic(failure)
	}
}

// leftInPeace reports whether a program chose to play one match only.
func (s *standIn) leftInPeace() bool {
	return !s.program.spec.Self && s.conn.process != nil && s.conn.process.Succeeded()
}
