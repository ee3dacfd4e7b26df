package syntax

import (
	"slices"
	"strings"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/internal/diag"
)

const commandList = "a line starts with `move`, `turn`, `take`, `drop`, `zap`, `repeat`, `while`, `if` or `return`, " +
	"or is an assignment or a call; a comment starts with `//`"

// badCommand explains a token that no command starts with, and moves past it.
func (p *parser) badCommand() {
	first, word := p.tok, p.text(p.tok)
	if first.kind.isKeyword() && p.peek().kind == tEquals {
		p.next()
		p.keywordAsName(first, "variable")
		return
	}
	switch first.kind {
	case tDefine:
		p.nestedMethod()
		return
	case tCloseBrace:
		p.mismatch(first.Span, "this `}` closes nothing", "remove it, or add the `{` that it should close")
		p.next()
	case tEnd:
		p.mismatch(first.Span, "this `end` closes no method", "`end` goes only with `define`; a block closes with `}`, and a program just stops")
		p.next()
	case tElse:
		p.mismatch(first.Span, "this `else` does not follow an `if`",
			"`else` comes straight after the `}` of an `if`, once; `while` and `repeat` have none")
	case tOpenBrace:
		p.bareBlock()
	case tDirection:
		p.fail(first.Span, "`"+word+"` is a direction, not a command", "write `turn "+word+"`")
	case tThing:
		p.fail(first.Span, "`"+word+"` is a thing, not a command", "write `take "+word+"`, or `if seeing "+word+" {`")
	case tSense, tFacing, tNot:
		p.fail(first.Span, "a condition is not a command", "test it with `if` or `while`: `if "+p.restOfLine(first)+" {`")
	case tAnd, tOr, tSign, tProduct:
		if rest := p.scanner.text[first.Start:]; strings.HasPrefix(rest, "*/") {
			p.fail(prefix(first.Span, 2), "this `*/` closes no comment", "comments do not nest: the first `*/` ends one")
		} else if strings.HasPrefix(rest, "++") {
			p.fail(prefix(first.Span, 2), "RoboTalk has no `++`", "write it in full, as in `count = count + 1`")
		}
		p.unexpected("a command", "a command cannot go on from the line before, so join the two lines; a comment starts with `//`")
	default:
		p.unexpected("a command", commandList)
	}
	p.abandon()
}

func (p *parser) nestedMethod() {
	p.report(p.tok.Span, "a method cannot be defined inside a block or another method",
		"move it, from `define` to `end`, to the top level: after the main program is usual")
	p.method()
}

func (p *parser) bareBlock() {
	if p.inMethod && p.blocks == 0 && len(p.file.Methods) > 0 && p.follows(p.file.Methods[len(p.file.Methods)-1].Name.Start) {
		p.methodBraces()
		return
	}
	p.mismatch(p.tok.Span, "this block belongs to no `if`, `while` or `repeat`", "remove the braces, or put one of those before `{`")
}

// follows reports whether the next token is on the line after pos.
func (p *parser) follows(pos diag.Pos) bool { return p.lineOf(p.tok.Start) == p.lineOf(pos)+1 }

func (p *parser) methodBraces() {
	p.fail(p.tok.Span, "a method has no braces", "remove this `{`, and write `end` in place of its `}`")
	p.unsure = true
}

// badHeader explains what is left on the line of a "define".
func (p *parser) badHeader(method *Method) {
	switch {
	case p.tok.kind == tOpenBrace:
		p.methodBraces()
	case p.tok.kind.startsCommand():
		p.fail(p.tok.Span, "a method's commands start on the line after `define`", "start a new line before `"+p.text(p.tok)+"`")
	default:
		p.unexpected("a parameter's name or the end of the line",
			"a method starts like `define "+p.log.Text(method.Name.Span)+" a b`, and closes with `end`")
	}
	p.unsure = true
}

func (p *parser) badName(role string) {
	if p.tok.kind.isKeyword() {
		p.keywordAsName(p.tok, role)
		return
	}
	p.unexpected("the name of a "+role, "a name is a letter, then letters, digits and `_`")
}

func (p *parser) keywordAsName(keyword token, role string) {
	word := p.text(keyword)
	message := "`" + word + "` is a keyword, so it cannot be the name of a " + role
	help := "choose another name, such as `my" + strings.ToUpper(word[:1]) + strings.ToLower(word[1:]) + "`"
	if keyword.kind == tGauge && role == "variable" {
		message = "`" + word + "` is a keyword and cannot be assigned"
		help = "the robot senses it, and it changes as the robot moves and turns; for a variable, " + help
	}
	p.fail(keyword.Span, message, help)
}

// badEnding explains what is left on the line after a whole command, which began with first.
func (p *parser) badEnding(first token) {
	next, word := p.tok, p.text(p.tok)
	switch {
	case next.kind == tFailed:
	case next.kind == tElse && p.previous.kind == tCloseBrace:
		p.badCommand()
	case first.kind == tEnd && next.kind == tEquals:
		p.keywordAsName(first, "variable")
		p.unsure = true
	case first.kind == tEnd:
		p.unexpected("the end of the line", "`end` stands alone on its line, and closes a method; a block closes with `}`")
		p.unsure = true
	case first.kind == tZap && (next.kind == tOpenParen || next.kind >= tGauge || next.kind == tNumber):
		p.fail(next.Span, "nothing follows `zap`", "write just `zap`: it fires straight ahead")
	case first.kind == tMove && next.kind == tDirection:
		p.fail(next.Span, "`move` takes no direction", "write `turn "+word+"` on the line before")
	case first.kind == tMove && p.previous.kind == tName && habit.Way(p.text(p.previous)) != "" &&
		(next.kind == tNumber || next.kind == tGauge):
		p.fail(p.previous.Span, "`"+p.text(p.previous)+"` does not belong here", habit.Way(p.text(p.previous)))
	case first.kind == tMove && next.kind == tName && p.previous.kind != tName && habit.Way(word) != "":
		p.fail(next.Span, "`"+word+"` does not belong here", habit.Way(word))
	case (first.kind == tTake || first.kind == tDrop || first.kind == tTurn) && next.kind == tNumber:
		p.fail(next.Span, "`"+p.text(first)+"` takes no number", "to do it more than once, put it inside `repeat "+word+" { ... }`")
	case next.kind == tAnd && p.peek().kind.startsCommand():
		p.fail(next.Span, "`and` joins conditions, not commands", "put each command on a line of its own")
	case next.kind.startsCommand() || next.kind == tEnd ||
		next.kind == tName && (p.peek().kind == tEquals || slices.Contains(p.methodNames(), word)):
		p.fail(next.Span, "a line holds only one command", "start a new line before `"+word+"`")
	case next.kind == tOpenBrace && first.kind == tName:
		p.fail(next.Span, "a block cannot follow this command", "only `if`, `else`, `while` and `repeat` take a block; a method starts with `define`")
		p.unsure = true
	default:
		p.afterNumber("the end of the line", "remove it, or start it with `//` if it is a comment")
	}
}

// badBlock explains why no "{" follows the first line of an "if", "else", "while" or "repeat".
func (p *parser) badBlock(owner token) {
	keyword := "`" + p.text(owner) + "`"
	switch {
	case p.tok.kind == tFailed:
	case p.tok.kind == tEOL && (p.peek().kind == tAnd || p.peek().kind == tOr):
		p.fail(p.peek().Span, "a condition cannot go on from the line before", "join the two lines")
	case p.tok.kind.endsLine():
		p.fail(diag.Span{Start: p.previous.End, End: p.previous.End}, keyword+" needs a `{` here",
			"end this line with `{`, and put a `}` after the commands that belong to the "+keyword)
	case p.tok.kind.startsCommand():
		p.fail(p.tok.Span, keyword+" needs a `{` before its commands", "braces are needed even for one command: `{ "+p.restOfLine(p.tok)+" }`")
	case owner.kind == tElse && p.tok.kind != tStray && p.tok.kind != tCloseBrace:
		p.fail(p.tok.Span, "`else` takes no condition", "write `else {`, or `else if` and a condition")
		p.unsure = true
	case owner.kind == tRepeat:
		p.afterNumber("`{`", "write it like `repeat 3 {`; to go on as long as a condition holds, use `while`")
	case p.tok.kind.compares():
		p.fail(p.tok.Span, "a condition cannot be compared", "it is true or false already; for the opposite, put `not` before it")
	case p.tok.kind == tSense || p.tok.kind == tFacing || p.tok.kind == tNot || p.tok.kind == tComma:
		p.unexpected("`{`", "join conditions with `and` or `or`")
	default:
		p.unexpected("`{`", "after the condition comes `{`; join conditions with `and` or `or`")
	}
}
