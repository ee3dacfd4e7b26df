package isolate

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	pipeSize = 64 << 10 // a read of this much takes all that waits, so it never splits a mark
	mostHeld = 4 << 20
)

// relay passes on a child's standard error, less the traceback of a Go crash, which becomes a fault instead.
type relay struct {
	from      *os.File
	to        io.Writer
	tentative bool
	starting  bool // the child is this program, and has yet to call Work
	held      []byte
	writes    atomic.Uint64 // odd during one
	done      chan struct{}
}

func startRelay(from *os.File, to io.Writer, spec Spec) *relay {
	r := &relay{from: from, to: to, tentative: spec.Tentative, starting: spec.Self, done: make(chan struct{})}
	go func() {
		defer close(r.done)
		buffer := make([]byte, pipeSize)
		for {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			r.take(buffer[:n])
		}
	}()
	return r
}

func (r *relay) take(chunk []byte) {
	if r.starting {
		if _, after, begun := bytes.Cut(chunk, []byte(begunMark)); begun {
			r.starting, r.held, chunk = false, nil, after
		}
	}
	switch {
	case r.tentative:
		for {
			before, after, committed := bytes.Cut(chunk, []byte(commitMark))
			if !committed {
				break
			}
			r.pass(append(r.held, before...))
			r.held, chunk = r.held[:0], after
		}
	case !r.starting && len(r.held) == 0:
		safe := beforeCrash(chunk)
		r.pass(chunk[:safe])
		chunk = chunk[safe:]
	}
	if r.held = append(r.held, chunk...); len(r.held) > mostHeld {
		r.pass(r.held)
		r.held = r.held[:0]
	}
}

func (r *relay) pass(printed []byte) {
	if len(printed) == 0 {
		return
	}
	lines := strings.Split(string(printed), "\n")
	for i, line := range lines {
		lines[i] = text.Printable(strings.TrimSuffix(line, "\r"))
	}
	r.writes.Add(1)
	_, _ = io.WriteString(r.to, strings.Join(lines, "\n"))
	r.writes.Add(1)
}

// stuckSince reports whether one write has lasted since the last call, as when a pager has stopped reading.
func (r *relay) stuckSince(last *uint64) bool {
	before := *last
	*last = r.writes.Load()
	return *last == before && before%2 == 1
}

// finish passes on the last of an ended child's output, and returns the crash that it tells of, if any.
func (r *relay) finish() *fault.Fault {
	var writes uint64
	for waited := time.Duration(0); waited < farewell; {
		select {
		case <-r.done:
			waited = farewell
		case <-time.After(tick):
			if !r.stuckSince(&writes) {
				waited += tick // a stray process may hold the pipe open for ever
			}
		}
	}
	closeAll(r.from)
	<-r.done
	printed, crash := splitCrash(string(r.held))
	if r.held = nil; !r.tentative {
		r.pass([]byte(printed))
	}
	return crash
}
