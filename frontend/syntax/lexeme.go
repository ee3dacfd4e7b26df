package syntax

import "iter"

// Class is what layout needs to know about a Lexeme.
type Class uint8

// The classes.
const (
	Other       Class = iota // an operator, a bracket, a comma, or a keyword that is no Operand
	Identifier               // a name
	Operand                  // a number or a gauge
	LineEnd                  // outside a comment
	Comment                  // on one line
	LongComment              // it holds a line break, and so ends the line that it starts on
)

// Lexeme is a piece of a program as it was written.
type Lexeme struct {
	Text  string
	Class Class
}

// Lexemes yields all of a program's text but its spaces.
func Lexemes(text string) iter.Seq[Lexeme] {
	classes := [tThing + 1]Class{
		tName: Identifier, tNumber: Operand, tGauge: Operand, tEOL: LineEnd, tComment: Comment, tLongComment: LongComment,
	}
	return func(yield func(Lexeme) bool) {
		s := newScanner(text)
		for tok := s.scan(); tok.kind != tEOF; tok = s.scan() {
			if !yield(Lexeme{Text: text[tok.Start:tok.End], Class: classes[tok.kind]}) {
				return
			}
		}
	}
}
