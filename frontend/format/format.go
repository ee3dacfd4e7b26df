// Package format puts RoboTalk programs in the standard layout.
//
// It changes only white space, apart from moving a "{" up past comments to the line that it belongs to.
// The standard layout is valid in the 2007 language, so a 2007 program stays one.
package format

import (
	"bytes"
	"slices"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// Source returns a file in the standard layout, as UTF-8 with LF line ends, or else its syntax errors.
// Bytes in comments are kept even if they are not UTF-8.
func Source(name string, data []byte) ([]byte, diag.List) {
	if _, problems := frontend.Parse(name, data, syntax.Extended); len(problems) > 0 {
		return nil, problems
	}
	var b builder
	var gap []syntax.Lexeme // the comments and line ends since the last code
	for lexeme := range syntax.Lexemes(text.DecodeKeepingBytes(data)) {
		if lexeme.Class >= syntax.LineEnd {
			gap = append(gap, lexeme)
			continue
		}
		if lexeme.Text == "{" && slices.ContainsFunc(gap, endsLine) {
			b.code(lexeme)
			if comments := gap[:lastComment(gap)+1]; len(comments) > 0 {
				b.gap(comments)
				b.endLine()
			}
		} else {
			b.gap(gap)
			b.code(lexeme)
		}
		gap = gap[:0]
	}
	b.gap(gap)

	out := b.print()
	if len(out) > frontend.MaxBytes || bytes.Count(out, []byte("\n")) > frontend.MaxLines {
		return nil, diag.List{diag.FileError(name, "in the standard layout this file would be past the limit of 1 MiB or 25,000 lines",
			"it is left as it is, since it could then no longer run")}
	}
	return out, nil
}

func endsLine(lexeme syntax.Lexeme) bool { return lexeme.Class != syntax.Comment }

func lastComment(gap []syntax.Lexeme) int {
	for i, lexeme := range slices.Backward(gap) {
		if lexeme.Class != syntax.LineEnd {
			return i
		}
	}
	return -1
}
