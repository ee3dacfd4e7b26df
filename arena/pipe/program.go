package pipe

import (
	"context"
	"slices"
	"sync"

	"github.com/robotalk/robotalk/arena/isolate"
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
	pool  *Pool
	spec  isolate.Spec
	tapes *Tapes
	tape  *conn // its next match, as far as that has been played already
}

// Program returns a robot that plays by running spec.
func (p *Pool) Program(spec isolate.Spec) *Program { return &Program{pool: p, spec: spec} }

func (p *Program) acquire() *conn {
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
