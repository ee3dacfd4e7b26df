// Package files reads and writes the contest's map and package files.
package files

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Error is what is wrong at one place in a file.
type Error struct {
	File         string
	Line, Column int // from 1
	Message      string
}

func (e *Error) Error() string {
	return text.Printable(fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message))
}

// ParseMap reads a map file: bare rows, north first. Name is for messages.
// Blank lines around the rows, and blanks after a row, are ignored.
func ParseMap(name string, data []byte) (delivery.Map, error) {
	var rows []string
	line := 0
	fail := func(column int, format string, args ...any) error {
		return &Error{name, line, column, fmt.Sprintf(format, args...)}
	}
	for row := range strings.Lines(strings.TrimRight(text.Decode(data), blanks)) {
		line++
		row = strings.TrimRight(row, blanks)
		if row == "" && rows == nil {
			continue
		}
		for i, r := range row {
			if r > '~' || !delivery.Tile(r).Valid() {
				return delivery.Map{}, fail(i+1, "got %s, want a tile: . (open), @ (base), # (wall) or ~ (water)", character(r))
			}
		}
		switch {
		case len(row) > delivery.MaxSide:
			return delivery.Map{}, fail(delivery.MaxSide+1, "this row has %d squares, and the limit is %d", len(row), delivery.MaxSide)
		case len(rows) == delivery.MaxSide:
			return delivery.Map{}, fail(1, "the map has more than %d rows, which is the limit", delivery.MaxSide)
		case row == "":
			return delivery.Map{}, fail(1, "there is a blank line between the rows")
		case rows != nil && len(row) != len(rows[0]):
			return delivery.Map{}, fail(min(len(row), len(rows[0]))+1, "this row has %d squares, but the first has %d", len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	if rows == nil {
		line = 1
		return delivery.Map{}, fail(1, "the map is empty")
	}
	return delivery.NewMap(rows...)
}

const blanks = " \t\n\u00a0"

// character names r so that it can be seen.
func character(r rune) string {
	switch r {
	case ' ':
		return "a space"
	case '\t':
		return "a tab"
	}
	return fmt.Sprintf("%q", r)
}
