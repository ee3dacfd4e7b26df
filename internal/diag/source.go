// Package diag describes and shows what is wrong with a user's file.
package diag

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Pos is a byte offset in a Source. It is expanded to a Position only to report.
type Pos int32

// Span is the text from Start up to, but not including, End.
type Span struct{ Start, End Pos }

// Extent returns s, so that whatever embeds a Span can say where it stands.
func (s Span) Extent() Span { return s }

// Position is a place as people count it: lines and characters, both from 1.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Source is a decoded file whose lines end with LF.
type Source struct {
	Name       string
	Text       string
	lineStarts []Pos
}

// NewSource indexes the lines of text, which must come from text.Decode.
func NewSource(name, text string) *Source {
	starts := make([]Pos, 0, strings.Count(text, "\n")+1)
	start := 0
	for line := range strings.Lines(text) {
		starts = append(starts, Pos(start))
		start += len(line)
	}
	if len(starts) == 0 {
		starts = append(starts, 0)
	}
	return &Source{Name: name, Text: text, lineStarts: starts}
}

// LineCount is the number of lines. A final line end does not start another.
func (s *Source) LineCount() int { return len(s.lineStarts) }

// Line returns the number of the line that holds pos.
func (s *Source) Line(pos Pos) int {
	line, _ := slices.BinarySearch(s.lineStarts, pos+1)
	return line
}

// Position expands pos.
func (s *Source) Position(pos Pos) Position {
	line := s.Line(pos)
	return Position{Line: line, Column: 1 + utf8.RuneCountInString(s.Text[s.lineStarts[line-1]:pos])}
}

// LineStart returns where a line, which must exist, starts.
func (s *Source) LineStart(line int) Pos { return s.lineStarts[line-1] }

// LineText returns a line without its end, or "" if there is no such line.
func (s *Source) LineText(line int) string {
	if line < 1 || line > len(s.lineStarts) {
		return ""
	}
	content, _, _ := strings.Cut(s.Text[s.lineStarts[line-1]:], "\n")
	return content
}
