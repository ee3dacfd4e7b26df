package syntax

import (
	"fmt"

	"github.com/robotalk/robotalk/frontend/internal/report"
	"github.com/robotalk/robotalk/internal/diag"
)

// Dialect says how much of the language is accepted.
type Dialect uint8

// The dialects.
const (
	Extended Dialect = iota // the whole language
	Strict                  // the 2007 language only
)

// MaxNesting is how deep blocks, parentheses, calls, signs and "not" may go, counted together.
const MaxNesting = 200

// Parse reads a program, and reports its errors in source order: one a line, and the one that it stops at.
//
// A File that comes with errors is sound only on the other lines. It is nil if the parser could not reach the end.
func Parse(source *diag.Source, dialect Dialect) (*File, diag.List) {
	p := parser{
		scanner: newScanner(source.Text),
		dialect: dialect,
		file:    &File{Source: source},
		log:     report.Log{Source: source, Severity: diag.Error},
	}
	p.next()
	p.program()
	if p.stopped {
		return nil, p.log.Sorted()
	}
	p.file.Symbols = p.scanner.words.symbols
	return p.file, p.log.Sorted()
}

type parser struct {
	scanner scanner
	dialect Dialect
	file    *File
	log     report.Log

	tok, previous token
	nesting       int
	blocks        int  // how many are open
	inMethod      bool // a "define" is open
	recovery

	stmts stack[Stmt]
	links stack[Link]
	args  stack[Expr]
	terms stack[Cond]
}

// next moves on to the next token that is not a comment.
func (p *parser) next() {
	p.previous = p.tok
	p.tok = p.scanner.scan()
	if p.tok.kind >= tComment && p.tok.kind <= tOpenComment {
		p.skipComments()
	}
}

func (p *parser) skipComments() {
	for ; p.tok.kind == tComment; p.tok = p.scanner.scan() {
		if p.scanner.text[p.tok.Start] == '#' {
			p.extension(prefix(p.tok.Span, 1), "a comment that starts with `#`", "start it with `//`")
		}
	}
	switch p.tok.kind {
	case tLongComment:
		p.tok.kind = tEOL
	case tOpenComment:
		p.stop(prefix(p.tok.Span, 2), "this comment is never closed", "end it with `*/`, or use `//` for a comment of one line")
	}
}

// got moves past the next token if it is of the given kind.
func (p *parser) got(want kind) bool {
	if p.tok.kind != want {
		return false
	}
	p.next()
	return true
}

func (p *parser) skipLines() {
	for p.got(tEOL) {
	}
}

// ahead returns the next token that is neither a comment nor, if overLines, a line end, moving only s.
func (s *scanner) ahead(overLines bool) token {
	for {
		tok := s.scan()
		if tok.kind == tLongComment || tok.kind == tOpenComment {
			tok.kind = tEOL
		}
		if tok.kind != tComment && (tok.kind != tEOL || !overLines) {
			return tok
		}
	}
}

// peek returns the token after the next.
func (p *parser) peek() token {
	s := p.scanner
	return s.ahead(false)
}

// from is the span from start to the end of the last token read.
func (p *parser) from(start diag.Pos) diag.Span {
	return diag.Span{Start: start, End: max(start, p.previous.End)}
}

func prefix(span diag.Span, length diag.Pos) diag.Span {
	return diag.Span{Start: span.Start, End: span.Start + length}
}

// nest moves past a token that opens a level. The caller lowers p.nesting again.
func (p *parser) nest() {
	if p.nesting++; p.nesting > MaxNesting {
		p.stop(p.tok.Span, fmt.Sprintf("this is nested more than %d levels deep", MaxNesting),
			"blocks, parentheses, calls, signs and `not` all count; move the inner part to a method or a variable")
	}
	p.next()
}

// extension reports, in the Strict dialect, something that the 2007 language did not have.
func (p *parser) extension(span diag.Span, what, help string) {
	if p.dialect == Strict {
		p.report(span, what+" is not in the 2007 language", help)
	}
}

// stack gathers the items of lists that nest, so that each list is allocated once, at its final size.
type stack[T any] []T

func (s *stack[T]) push(item T) { *s = append(*s, item) }

// popFrom removes and returns all that was pushed since the stack's length was mark.
func (s *stack[T]) popFrom(mark int) []T {
	if mark == len(*s) {
		return nil
	}
	items := make([]T, len(*s)-mark)
	copy(items, (*s)[mark:])
	*s = (*s)[:mark]
	return items
}
