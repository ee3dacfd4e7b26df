// Package report tells how matches went, as text and as JSON.
package report

import (
	"bufio"
	"io"
	"strconv"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

// Trace is an observer that writes one line a turn, such as "9 hunter:9 zap -> 7,11 north".
type Trace struct {
	out   *bufio.Writer
	names []string
}

// NewTrace returns a Trace of a match between entries. Flush it afterwards.
func NewTrace(out io.Writer, entries []roster.Entry) *Trace {
	trace := &Trace{out: bufio.NewWriterSize(out, 1<<16)}
	for _, entry := range entries {
		trace.names = append(trace.names, text.Printable(entry.Name))
	}
	return trace
}

// Begin writes nothing.
func (*Trace) Begin(*hunt.Table) {}

// Turn writes a turn's line.
func (t *Trace) Turn(_ *hunt.Table, turn *hunt.Turn) {
	number := func(line []byte, before string, n int) []byte {
		return strconv.AppendInt(append(line, before...), int64(n), 10)
	}
	word := func(line []byte, word string) []byte { return append(append(line, ' '), word...) }

	line := word(number(t.out.AvailableBuffer(), "", turn.Round), t.names[turn.Seat])
	if turn.Action.Line > 0 {
		line = number(line, ":", int(turn.Action.Line))
	}
	line = word(line, turn.Action.String())
	if turn.Fault != nil {
		line = word(line, string(turn.Fault.Cause))
	}
	line = word(number(number(line, " -> ", turn.After.Row), ",", turn.After.Column), turn.After.Facing.String())
	_, _ = t.out.Write(append(line, '\n')) // Flush reports a failure
}

// Flush writes what is left, and reports whether all was written.
func (t *Trace) Flush() error { return t.out.Flush() }
