package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/internal/diag"
)

// unexpected is the last resort: it says what is wrong with the next token itself, or else that it is not what was wanted.
func (p *parser) unexpected(want, help string) {
	if p.tok.kind == tFailed || p.wrongSymbol() {
		return
	}
	if p.tok.kind.endsLine() {
		p.fail(diag.Span{Start: p.previous.End, End: p.previous.End}, "expected "+want+", but the line ends", help)
		return
	}
	if better := habit.Joiner(p.text(p.tok)); better != "" && p.tok.kind == tName {
		help = better
	}
	p.fail(p.tok.Span, "expected "+want+", but found `"+p.text(p.tok)+"`", help)
}

// wrongSymbol explains the next token if it is wrong wherever it stands, alone or joined to the one before.
func (p *parser) wrongSymbol() bool {
	word := p.text(p.tok)
	if p.tok.kind == tBadNumber {
		if whole, _, fraction := strings.Cut(p.scanner.text[p.tok.Start:p.tok.End], "."); fraction {
			p.fail(p.tok.Span, "`"+word+"` is not a whole number", "RoboTalk has whole numbers only, such as `"+p.log.Text(prefix(p.tok.Span, diag.Pos(len(whole))))+"`")
		} else {
			p.fail(p.tok.Span, "`"+word+"` is too large", "the largest number is 2147483647")
		}
		return true
	}
	if p.previous.End == p.tok.Start && p.previous.kind >= tSign && p.previous.kind <= tEquals && p.foreignSymbol(p.previous) {
		return true
	}
	if p.foreignSymbol(p.tok) {
		return true
	}
	if p.tok.kind != tStray {
		return false
	}
	r, _ := utf8.DecodeRuneInString(word)
	message, help := habit.Character(r)
	p.fail(p.tok.Span, message, help)
	p.unsure = p.unsure || r >= utf8.RuneSelf || isQuote(r) // it may be, or hide, a brace or part of a keyword
	return true
}

func (p *parser) foreignSymbol(start token) bool {
	symbol, help := habit.Symbol(p.scanner.text[start.Start:])
	if symbol == "" {
		return false
	}
	p.fail(prefix(start.Span, diag.Pos(len(symbol))), "RoboTalk has no `"+symbol+"`", help)
	return true
}

// restOfLine is the text from first up to a brace, a comment or the line's end, for use in advice.
func (p *parser) restOfLine(first token) string {
	span := diag.Span{Start: first.Start, End: first.Start}
	s := scanner{text: p.scanner.text, at: int(first.Start), words: p.scanner.words}
	for tok := s.ahead(false); !tok.kind.endsCommand() && tok.kind != tOpenBrace; tok = s.ahead(false) {
		span.End = tok.End
	}
	return p.log.Text(span)
}
