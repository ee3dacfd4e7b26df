package syntax

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/internal/diag"
)

// misindented is a block whose "}" stands to the left of its first line, and so probably belongs to an outer block.
type misindented struct {
	owner, open token
	closer      diag.Pos
}

// blockIsUnclosed reports whether the next token shows that an open block has no "}", and if so blames it.
func (p *parser) blockIsUnclosed(owner, open token) bool {
	var where string
	switch {
	case p.tok.kind == tEOF:
		where = "the file ends"
	case (p.tok.kind == tEnd || p.tok.kind == tDefine) && !p.closedAhead(1, tOpenBrace, tCloseBrace),
		p.tok.kind == tElse && owner.kind == tIf && !p.closedAhead(p.blocks, tOpenBrace, tCloseBrace):
		where = fmt.Sprintf("the `%s` on line %d", p.text(p.tok), p.lineOf(p.tok.Start))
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
	case p.tok.kind == tDefine && !p.closedAhead(1, tDefine, tEnd):
		help += fmt.Sprintf(", before the `define` on line %d", p.lineOf(p.tok.Start))
	case p.tok.kind == tCloseBrace && !p.unsure && !p.closedAhead(1, tDefine, tEnd):
		help = fmt.Sprintf("write `end` in place of the `}` on line %d: a method has no braces", p.lineOf(p.tok.Start))
	default:
		return false
	}
	p.mismatch(header, "`"+p.log.Text(header)+"` has no `end`", help)
	return true
}

// closedAhead reports whether the rest of the file closes so many things that are open now.
// It reads that far, so once the parser is unsure, and may ask often, it says no.
func (p *parser) closedAhead(open int, opener, closer kind) bool {
	s := p.scanner
	for tok := p.tok; tok.kind != tEOF && open > 0 && !p.unsure; tok = s.ahead(true) {
		switch tok.kind {
		case opener:
			open++
		case closer:
			open--
		}
	}
	return open == 0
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
