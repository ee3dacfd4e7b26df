package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/internal/diag"
)

// recovery is what the parser knows so that one mistake gives one error.
type recovery struct {
	failedAt token // the token that tFailed stands in for
	stopped  bool  // the rest of the file is not read

	// unsure says that an error may have hidden where a block or a method opens or closes.
	// Until the next method, braces, "else" and "end" that do not match are then passed over in silence.
	unsure bool

	suspect *misindented
	methods []string // see methodNames
}

// misindented is a block whose "}" stands to the left of its first line, and so probably belongs to an outer block.
type misindented struct {
	owner, open token
	closer      diag.Pos
}

// report adds an error, unless its line has one.
func (p *parser) report(span diag.Span, message, help string) {
	if p.stopped {
		return
	}
	line := p.log.Source.Line(span.Start)
	if !slices.ContainsFunc(p.log.List, func(d diag.Diagnostic) bool { return d.Start.Line == line }) {
		p.log.Add(span, message, help)
	}
	if p.log.Full() {
		p.skipFile()
	}
}

// fail reports an error and abandons the line, unless it is already abandoned.
func (p *parser) fail(span diag.Span, message, help string) {
	if p.tok.kind != tFailed {
		p.report(span, message, help)
		p.abandon()
	}
}

func (p *parser) abandon() {
	if p.tok.kind != tFailed {
		p.failedAt, p.tok.kind = p.tok, tFailed
	}
}

// stop reports an error after which nothing more can be read.
func (p *parser) stop(span diag.Span, message, help string) {
	p.report(span, message, help)
	p.skipFile()
}

func (p *parser) skipFile() {
	p.stopped = true
	p.scanner.at = len(p.scanner.text)
	p.tok = p.scanner.scan()
}

// mismatch reports a brace, "else" or "end" that does not pair up, unless an earlier error may be the cause.
func (p *parser) mismatch(span diag.Span, message, help string) {
	if !p.unsure {
		p.report(span, message, help)
	}
	p.unsure = true
}

// skipToBlock takes up an abandoned line again and skips to its end or a brace. It reports whether a block opens.
func (p *parser) skipToBlock() bool {
	if p.tok.kind == tFailed {
		p.tok = p.failedAt
	}
	for ; p.tok.kind != tOpenBrace && !p.tok.kind.endsCommand(); p.next() {
		if p.tok.kind == tDefine || p.tok.kind == tEnd || p.tok.kind == tIf {
			p.unsure = true
		}
	}
	if p.tok.kind == tEOL && p.afterLines().kind == tOpenBrace {
		p.skipLines()
	}
	return p.tok.kind == tOpenBrace
}

// resync skips the rest of an abandoned line. It reads any block that opens there, so that braces stay paired.
func (p *parser) resync() {
	for p.skipToBlock() {
		p.stmts = append(p.stmts, p.braces(p.tok).Stmts...)
	}
}

// blockIsUnclosed reports whether the next token shows that an open block has no "}", and if so blames it.
func (p *parser) blockIsUnclosed(owner, open token) bool {
	var where string
	switch {
	case p.tok.kind == tEOF:
		where = "the file ends"
	case p.tok.kind == tEnd && !p.closedAhead(tOpenBrace, tCloseBrace):
		where = fmt.Sprintf("the `end` on line %d", p.lineOf(p.tok.Start))
	case p.tok.kind == tDefine && !p.closedAhead(tOpenBrace, tCloseBrace):
		where = fmt.Sprintf("the `define` on line %d", p.lineOf(p.tok.Start))
	default:
		return false
	}
	help := "add a `}` after the block's last command, before " + where
	if p.tok.kind == tEnd && !p.inMethod {
		help = "write `}` in place of " + where + ": `end` closes only methods"
	}
	if p.suspect != nil && p.suspect.open.Start > open.Start {
		owner, open = p.suspect.owner, p.suspect.open
		help = fmt.Sprintf("add a `}` after the block's last command; by its indentation, the `}` on line %d closes an outer block",
			p.lineOf(p.suspect.closer))
	}
	message := "this `{` is never closed"
	if owner != open {
		message = "the `{` of this `" + p.text(owner) + "` is never closed"
	}
	p.mismatch(open.Span, message, help)
	return true
}

// methodIsUnclosed reports whether the next token shows that an open method has no "end", and if so blames it.
func (p *parser) methodIsUnclosed(header diag.Span) bool {
	help := "add a line with `end` after its last command"
	switch {
	case p.tok.kind == tEOF:
	case p.tok.kind == tDefine && (p.unsure || !p.closedAhead(tDefine, tEnd)):
		help += fmt.Sprintf(", before the `define` on line %d", p.lineOf(p.tok.Start))
	case p.tok.kind == tCloseBrace && !p.unsure && !p.closedAhead(tDefine, tEnd):
		help = fmt.Sprintf("write `end` in place of the `}` on line %d: a method has no braces", p.lineOf(p.tok.Start))
	default:
		return false
	}
	p.mismatch(header, "`"+p.log.Text(header)+"` has no `end`", help)
	return true
}

// closedAhead reports whether the rest of the file closes something that is open now.
// It reads that far, so once the parser is unsure, and may ask often, it says no.
func (p *parser) closedAhead(opener, closer kind) bool {
	depth, s := 0, p.scanner
	for tok := p.tok; tok.kind != tEOF && depth >= 0 && !p.unsure; tok = s.ahead(true) {
		switch tok.kind {
		case opener:
			depth++
		case closer:
			depth--
		}
	}
	return depth < 0
}

// noteIndentation remembers the first block whose "}", the next token, seems to belong to an outer block.
func (p *parser) noteIndentation(owner, open token) {
	if p.blocks == 1 || p.previous.kind != tEOL || p.suspect != nil && p.suspect.open.Start > open.Start {
		return
	}
	if p.indentation(p.tok.Start) < p.indentation(owner.Start) {
		p.suspect = &misindented{owner: owner, open: open, closer: p.tok.Start}
	}
}

// indentation counts the spaces and tabs that start the line of pos.
func (p *parser) indentation(pos diag.Pos) int {
	line := p.scanner.text[strings.LastIndexByte(p.scanner.text[:pos], '\n')+1 : pos]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

func (p *parser) lineOf(pos diag.Pos) int { return p.log.Source.Line(pos) }

// text is a token's spelling, for a message.
func (p *parser) text(tok token) string { return p.log.Text(tok.Span) }

// methodNames lists what follows each "define" in the file, for advice on a name that comes before its definition.
func (p *parser) methodNames() []string {
	if p.methods == nil {
		p.methods = []string{}
		s := scanner{text: p.scanner.text, words: p.scanner.words}
		for previous, tok := p.tok, s.ahead(true); tok.kind != tEOF; previous, tok = tok, s.ahead(true) {
			if previous.kind == tDefine && tok.kind == tName {
				p.methods = append(p.methods, s.text[tok.Start:tok.End])
			}
		}
	}
	return p.methods
}
