package isolate

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	tick = 50 * time.Millisecond
	// A child that is answering, or has not been asked, is measured only once in so many ticks.
	calmTicks = 5
	// A child that the system holds up still pays one part in so many, so that no wait is endless.
	heldUpDiscount = 30
)

// clock tells the watcher what is being waited for. It never reads the time, so an answer costs next to nothing.
type clock struct {
	question  atomic.Uint64
	allowance atomic.Int64 // 0 when nothing is expected
}

func (c *clock) start(allowance time.Duration) {
	c.question.Add(1)
	c.allowance.Store(int64(allowance))
}

func (c *clock) stop() { c.allowance.Store(0) }

// usage is what the system tells of a child and its descendants. The zero usage tells nothing.
type usage struct {
	cpu      time.Duration
	resident int64
	ready    bool // some thread is running, or would be if the system let it
}

// charge is how much of one tick counts against a child. Computing counts, and so does waiting of its own accord.
// Waiting for a processor hardly does. As ticks are counted, not timed, neither does a pause of this process.
func charge(before, now usage, outputStuck bool) time.Duration {
	switch {
	case now.ready:
		return max(tick/heldUpDiscount, min(now.cpu-before.cpu, tick+tick/4)) // CPU time comes in coarse steps
	case outputStuck:
		return 0
	}
	return tick
}

// watch holds the child to its limits until ctx ends, and then kills it.
func (p *Process) watch(ctx context.Context) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var (
		question, writes uint64
		spent            time.Duration
		last             usage
	)
	for ticks := 1; ; ticks++ {
		select {
		case <-ctx.Done():
			p.family.kill()
			closeAll(p.in, p.out)
			return
		case <-ticker.C:
		}
		allowance, asked := time.Duration(p.clock.allowance.Load()), p.clock.question.Load()
		waiting := allowance > 0 && asked == question
		if !waiting {
			question, spent = asked, 0
			if ticks%calmTicks != 0 {
				continue
			}
		}
		now := p.family.measure(waiting)
		if stuck := p.relay.stuckSince(&writes); waiting {
			spent += charge(last, now, stuck)
		}
		last = now
		switch {
		case now.resident > p.Limits.Memory:
			p.condemn(tooLarge(p.Limits))
			return
		case waiting && spent >= allowance && p.clock.question.Load() == question:
			p.condemn(p.tooSlow(allowance, now.ready))
			return
		}
	}
}

func tooLarge(limits Limits) *fault.Fault {
	return &fault.Fault{Cause: fault.Memory, Detail: fmt.Sprintf("it took more than %d MiB of memory", limits.Memory>>20)}
}

func (p *Process) tooSlow(allowance time.Duration, computing bool) *fault.Fault {
	detail := fmt.Sprintf("it gave no answer in %v", allowance)
	if computing {
		detail += ", and was still computing: look for an endless loop"
	} else if p.spec.IfSilent != "" {
		detail += ": " + p.spec.IfSilent
	}
	return &fault.Fault{Cause: fault.Timeout, Detail: detail}
}
