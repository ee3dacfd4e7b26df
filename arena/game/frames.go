package game

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/robotalk/robotalk/runtime/fault"
)

// A worker is the same binary as its parent, so what passes between them needs no version.

type frameKind uint8

const (
	frameRequest frameKind = iota // the order, and then each batch
	frameAnswer
	frameError
	frameAlive
	frameTape // plus the entry's number
)

const maxFrame = 64 << 20

// frames carries messages: a kind, a length, and that many bytes. Any goroutine may write.
type frames struct {
	in       *bufio.Reader
	received []byte

	lock   sync.Mutex
	out    io.Writer
	unsent []byte
}

func (f *frames) write(kind frameKind, body []byte) error {
	f.lock.Lock()
	defer f.lock.Unlock()
	f.unsent = append(binary.AppendUvarint(append(f.unsent[:0], byte(kind)), uint64(len(body))), body...)
	_, err := f.out.Write(f.unsent)
	return err
}

// read returns a body that is valid until the next read.
func (f *frames) read() (frameKind, []byte, error) {
	kind, err := f.in.ReadByte()
	if err != nil {
		return 0, nil, err
	}
	size, err := binary.ReadUvarint(f.in)
	if err != nil || size > maxFrame {
		return 0, nil, errors.New("a message is cut short, or too long")
	}
	f.received = slices.Grow(f.received[:0], int(size))[:size]
	_, err = io.ReadFull(f.in, f.received)
	return frameKind(kind), f.received, err
}

// frameWriter sends each write as a frame.
type frameWriter struct {
	frames *frames
	kind   frameKind
}

func (w frameWriter) Write(body []byte) (int, error) { return len(body), w.frames.write(w.kind, body) }

func appendLineUps(out []byte, matches []Match) []byte {
	for _, match := range matches {
		out = binary.AppendUvarint(binary.AppendUvarint(out, match.Seed), uint64(len(match.Seats)))
		for _, seat := range match.Seats {
			out = binary.AppendUvarint(out, uint64(seat.Entry))
		}
	}
	return out
}

// lineUps is room for the batches that a worker is sent.
type lineUps struct {
	matches []Match
	seats   []Seat
}

func (l *lineUps) read(body []byte) []Match {
	l.matches, l.seats = l.matches[:0], l.seats[:0]
	for in := (fields{rest: body}); len(in.rest) > 0; {
		seed, first := in.number(), len(l.seats)
		for range in.number() {
			l.seats = append(l.seats, Seat{Entry: int(in.number())})
		}
		l.matches = append(l.matches, Match{Seed: seed, Seats: l.seats[first:]})
	}
	return l.matches
}

func appendResults(out []byte, matches []Match) []byte {
	for _, match := range matches {
		for _, seat := range match.Seats {
			out = binary.AppendUvarint(binary.AppendUvarint(out, uint64(seat.Score)), uint64(seat.Actions))
			out = binary.AppendUvarint(out, uint64(seat.Ending))
			if seat.Fault == nil {
				out = append(out, 0)
				continue
			}
			out = binary.AppendUvarint(append(out, 1), uint64(seat.Fault.Line))
			out = appendText(appendText(out, string(seat.Fault.Cause)), seat.Fault.Detail)
		}
	}
	return out
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendUvarint(out, uint64(len(text))), text...)
}

// readResults reports whether body held just what was wanted.
func readResults(body []byte, matches []Match) bool {
	in := fields{rest: body}
	for _, match := range matches {
		for i := range match.Seats {
			seat := &match.Seats[i]
			seat.Score, seat.Actions, seat.Ending, seat.Fault = int64(in.number()), int64(in.number()), Ending(in.number()), nil
			if in.number() == 1 {
				seat.Fault = &fault.Fault{Line: int(in.number()), Cause: fault.Cause(in.text()), Detail: in.text()}
			}
		}
	}
	return !in.short && len(in.rest) == 0
}

// fields takes a body apart.
type fields struct {
	rest  []byte
	short bool
}

func (f *fields) number() uint64 {
	n, size := binary.Uvarint(f.rest)
	if size <= 0 {
		f.rest, f.short = nil, true
		return 0
	}
	f.rest = f.rest[size:]
	return n
}

func (f *fields) text() string {
	size := f.number()
	if size > uint64(len(f.rest)) {
		f.rest, f.short = nil, true
		return ""
	}
	text := string(f.rest[:size])
	f.rest = f.rest[size:]
	return text
}
