package syntax

import (
	"slices"

	"github.com/robotalk/robotalk/internal/diag"
)

// mostFailures bounds the advice that is worked out and never shown, as for one long line full of mistakes.
const mostFailures = 2 * MaxNesting

// recovery is what the parser knows so that one mistake gives one error.
type recovery struct {
	failedAt token // the token that tFailed stands in for
	failures int   // reported or not
	stopped  bool  // the rest of the file is not read

	// unsure says that an error may have hidden where a block or a method opens or closes.
	// Until the next method, braces, "else" and "end" that do not match are then passed over in silence.
	unsure bool

	suspect *misindented
	methods []string // see methodNames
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
	if p.tok.kind == tFailed {
		return
	}
	if p.failures++; p.failures > mostFailures && len(p.log.List) > 0 {
		p.skipFile()
	}
	p.failedAt, p.tok.kind = p.tok, tFailed
}

// stop reports an error after which nothing more can be read.
func (p *parser) stop(span diag.Span, message, help string) {
	if !p.stopped {
		p.log.Add(span, message, help)
	}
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
	for ; p.tok.kind != tOpenBrace && !p.tok.kind.endsCommand() || p.tok.kind == tEOL && p.spillsOver(); p.next() {
		if p.tok.kind == tDefine || p.tok.kind == tEnd || p.tok.kind == tIf {
			p.unsure = true
		}
	}
	if p.tok.kind == tEOL && p.afterLines().kind == tOpenBrace {
		p.skipLines()
	}
	return p.tok.kind == tOpenBrace
}

// spillsOver reports whether the line after the next token, a line end, seems to be more of the same command.
func (p *parser) spillsOver() bool {
	s := p.scanner
	switch next := s.ahead(false).kind; {
	case next == tAnd || next == tOr || next == tCloseParen:
		return true
	case next < tNumber || next == tOpenBrace || next == tCloseBrace || next >= tMove && next <= tEnd:
		return false
	case p.previous.kind.dangles():
		return p.failedAt == p.tok || p.previous.kind != tSign // "x++" is whole
	default:
		return p.failedAt == p.tok && next != tName && s.ahead(false).kind != tEquals
	}
}

// resync skips the rest of an abandoned line. It reads any block that opens there, so that braces stay paired.
func (p *parser) resync() {
	for p.skipToBlock() {
		p.stmts = append(p.stmts, p.braces(p.tok).Stmts...)
	}
	if p.tok.kind == tEOL && p.afterLines().kind == tElse {
		p.unsure = true
	}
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
