// Package wire is the protocol of the 2002 contest, for servers and clients alike.
// It writes single spaces and bare line feeds, and reads any run of blanks.
package wire

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
)

// Hello is the line that a client opens with.
const Hello = "Player"

// The longest lines that are read, in bytes. Each is several times what 10,000 packages can need.
const (
	MaxHello   = 256
	MaxCommand = 1 << 20
	MaxServer  = 8 << 20
)

// Error is a line that breaks the protocol, as opposed to a connection that broke.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

// Reader reads lines of bounded length.
type Reader struct {
	in   *bufio.Reader
	long []byte
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader { return &Reader{in: bufio.NewReader(r)} }

// Line returns the next line without the blanks around it. It is valid until the next call.
// A line that the stream ends in the middle of may have been cut short, and is not returned.
func (r *Reader) Line(limit int) ([]byte, error) {
	for r.long = r.long[:0]; ; {
		part, err := r.in.ReadSlice('\n')
		r.long = append(r.long, part...)
		switch {
		case len(r.long) > limit:
			return nil, &Error{fmt.Sprintf("a line is longer than %d bytes", limit)}
		case err == nil:
			return bytes.TrimSpace(r.long), nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		}
	}
}

// words takes a line apart. After its first error it sees only the end of the line.
type words struct {
	rest []byte
	err  error
}

func blank(c byte) bool { return c == ' ' || c == '\t' || c == '\r' }

// more reports whether there is another word.
func (w *words) more() bool {
	for len(w.rest) > 0 && blank(w.rest[0]) {
		w.rest = w.rest[1:]
	}
	return len(w.rest) > 0
}

func (w *words) next() []byte {
	w.more()
	end := 0
	for end < len(w.rest) && !blank(w.rest[end]) {
		end++
	}
	word := w.rest[:end]
	w.rest = w.rest[end:]
	return word
}

// integer reads a whole number. One too large for an int becomes the least int, which is no id and no bid that can be paid.
func (w *words) integer(what string) int { return w.parse(w.next(), what) }

func (w *words) parse(word []byte, what string) int {
	n, err := strconv.Atoi(string(word))
	if err == nil {
		return n
	}
	if !errors.Is(err, strconv.ErrRange) || len(bytes.TrimLeft(word[1:], "0123456789")) > 0 {
		w.unexpected(word, what)
	}
	return math.MinInt
}

// end returns the first error, which may be that the line goes on.
func (w *words) end() error {
	if w.more() {
		w.unexpected(w.next(), "the end of the line")
	}
	return w.err
}

func (w *words) unexpected(word []byte, want string) {
	if w.err != nil {
		return
	}
	got := "the end of the line"
	if len(word) > 0 {
		got = fmt.Sprintf("%+.24q", word)
	}
	w.rest, w.err = nil, &Error{"got " + got + ", want " + want}
}

// appendNumbers appends numbers with single spaces between them.
func appendNumbers(out []byte, numbers ...int) []byte {
	for i, n := range numbers {
		if i > 0 {
			out = append(out, ' ')
		}
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return out
}
