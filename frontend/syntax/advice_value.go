package syntax

import (
	"strings"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/internal/diag"
)

const (
	directionList = "the directions are `north`, `east`, `south`, `west`, `left`, `right` and `around`"
	thingList     = "the things are `WALL`, `ENEMY`, `FUEL`, `ARMOR` and `ZAP_GUN`"
	notANumber    = "a condition is not a number"
	testInstead   = "only `if` and `while` take a condition; to remember one, set a variable to 1 inside an `if`, and to 0 in its `else`"
)

// badNumber explains why no expression starts at the next token.
func (p *parser) badNumber() {
	before, word := p.text(p.previous), p.text(p.tok)
	switch missing := p.tok.kind.endsCommand() || p.tok.kind == tOpenBrace; {
	case p.tok.kind == tFailed:
	case missing && p.previous.kind == tMove:
		p.fail(p.previous.Span, "`move` needs a number", "say how many squares, as in `move 1` or `move distance`")
	case missing && p.previous.kind == tRepeat:
		p.fail(p.previous.Span, "`repeat` needs a number", "say how many times, as in `repeat 4 {`; to go on for ever, write `while 1 = 1 {`")
	case missing:
		p.unexpected("a number after `"+before+"`", "write a number, a variable or a call; an expression cannot go on to the next line")
	case p.tok.kind == tCloseParen && p.previous.kind == tOpenParen:
		p.fail(diag.Span{Start: p.previous.Start, End: p.tok.End}, "there is no number in these parentheses",
			"only a method is called with `()`; an action is written like `move 1`")
	case p.tok.kind == tDirection && p.previous.kind == tMove:
		p.fail(p.tok.Span, "`move` takes a number, not a direction", "write `turn "+word+"`, and `move 1` on the next line")
	case p.tok.kind == tWhile && p.previous.kind == tRepeat:
		p.fail(p.tok.Span, "`repeat` takes a number, not `while`", "remove `repeat`: `while` is a loop by itself")
	case p.tok.kind == tSense || p.tok.kind == tFacing || p.tok.kind == tNot:
		p.fail(p.tok.Span, notANumber, testInstead)
	case p.tok.kind == tDirection:
		p.fail(p.tok.Span, "`"+word+"` is a direction, not a number", "it is a keyword that only follows `turn` or `facing`; a variable needs another name")
	case p.tok.kind == tThing:
		p.fail(p.tok.Span, "`"+word+"` is a thing, not a number", "it only follows `take`, `drop`, `seeing`, `smelling` or `holding`")
	case p.tok.kind.isKeyword():
		p.fail(p.tok.Span, "`"+word+"` is a keyword, not a number", "write a number, a variable or a call after `"+before+"`")
	default:
		p.unexpected("a number after `"+before+"`", "write a number, a variable or a call")
	}
}

// afterNumber explains a token that follows what may be a whole expression.
func (p *parser) afterNumber(want, help string) {
	touching := p.previous.kind == tNumber && p.previous.End == p.tok.Start
	switch {
	case p.wrongSymbol():
	case p.tok.kind.compares() || p.tok.kind == tAnd || p.tok.kind == tOr:
		switch {
		case p.previous.kind >= tDirection || p.previous.kind == tCloseBrace:
			p.unexpected(want, help)
		case p.tok.kind == tEquals && p.previous.kind == tName:
			p.fail(p.tok.Span, "a second `=` cannot follow here", "assign one variable a line; a comparison belongs in an `if` or a `while`")
		default:
			p.fail(p.tok.Span, notANumber, testInstead)
		}
	case p.tok.kind == tOpenParen && p.previous.kind == tGauge:
		p.fail(p.tok.Span, "`"+p.text(p.previous)+"` is not a method", "write it without parentheses")
	case touching && (p.tok.kind == tName || p.tok.kind == tOpenParen):
		p.fail(p.tok.Span, "a number runs straight into `"+p.text(p.tok)+"`",
			"to multiply, write `*` between them; a number is decimal digits only, and a name starts with a letter")
	case touching && p.tok.kind == tComma:
		p.fail(p.tok.Span, "a number cannot hold a comma", "numbers are whole, and are written with digits only, as in `1000`")
	case p.tok.kind == tCloseParen:
		p.fail(p.tok.Span, "this `)` closes nothing", "remove it, or add the `(` that it should close")
	case p.previous.kind == tName && p.tok.kind == tThing:
		p.fail(p.previous.Span, notANumber, testInstead)
	default:
		p.unexpected(want, help)
	}
}

// badClose explains why the next token is not the ")" of open.
func (p *parser) badClose(open token, want string) {
	if p.tok.kind.endsCommand() || p.tok.kind == tOpenBrace {
		p.fail(open.Span, "this `(` is never closed", "add a `)` on the same line")
	} else if p.tok.kind != tFailed {
		p.afterNumber(want, "each `(` needs its `)`, and a call's arguments are separated by commas")
	}
}

// badTest explains why no condition starts at the next token.
func (p *parser) badTest() {
	word := p.text(p.tok)
	switch {
	case p.tok.kind == tFailed:
	case p.tok.kind == tThing:
		p.fail(p.tok.Span, "`"+word+"` alone is not a condition", "each thing needs its own sense: write `seeing "+word+"` or `smelling "+word+"`")
	case p.tok.kind == tDirection:
		p.fail(p.tok.Span, "`"+word+"` alone is not a condition", "write `facing "+word+"`")
	case p.tok.kind.compares():
		p.fail(p.tok.Span, "`"+word+"` has nothing on its left", "write each comparison in full, as in `x > 1 and x < 5`")
	default:
		p.unexpected("a condition after `"+p.text(p.previous)+"`", "write one such as `seeing FUEL` or `distance > 1`, all on one line")
	}
}

// badComparison explains an expression that stands where a condition should.
func (p *parser) badComparison(left Expr) {
	if p.tok.kind == tFailed {
		return
	}
	span, written := left.Extent(), p.log.Text(left.Extent())
	_, isName := left.(*Name)
	switch {
	case isName && written == Holding.String() && p.tok.kind == tName:
		p.badThing(p.previous)
	case isName && habit.Condition(written) != "":
		p.fail(span, "`"+written+"` is only a variable's name, not a condition", habit.Condition(written))
	case isName && p.tok.kind == tThing:
		p.fail(span, "`"+written+"` is not a sense", "write `seeing`, `smelling` or `holding` before a thing")
	case p.tok.kind.endsCommand() || p.tok.kind == tOpenBrace || p.tok.kind == tCloseParen || p.tok.kind == tAnd || p.tok.kind == tOr:
		help := "compare it with something, as in `" + written + " != 0`"
		if _, isNumber := left.(*Number); isNumber {
			help = "write each comparison in full, as in `x = 1 or x = 2`; one that always holds is `1 = 1`"
		}
		if call, ok := left.(*Call); ok && habit.Condition(p.log.Text(call.Method.Span)) != "" {
			help += "; or " + habit.Condition(p.log.Text(call.Method.Span))
		}
		p.fail(span, "`"+written+"` is a number, not a condition", help)
	default:
		p.afterNumber("a comparison after `"+written+"`", "compare with `<`, `<=`, `=`, `!=`, `>=` or `>`")
	}
}

func (p *parser) chainedComparison(middle Expr) {
	p.fail(p.tok.Span, "comparisons cannot be chained",
		"join two with `and`: `... and "+p.log.Text(middle.Extent())+" "+p.restOfLine(p.tok)+"`")
}

func (p *parser) badDirection() {
	p.badChoice(p.previous, "direction", directionList, habit.Direction)
}

func (p *parser) badThing(verb token) { p.badChoice(verb, "thing", thingList, habit.Thing) }

// badChoice explains why the next token is not the thing or direction that verb needs.
func (p *parser) badChoice(verb token, noun, list string, meant func(string) string) {
	word, before := p.text(p.tok), p.text(verb)
	switch next := p.peek(); {
	case p.tok.kind.endsCommand() || p.tok.kind == tOpenBrace:
		p.fail(verb.Span, "`"+before+"` needs a "+noun, list)
	case p.tok.kind == tNot:
		p.fail(p.tok.Span, "`not` goes before `"+before+"`", "write `not "+before+" "+p.text(next)+"`")
	case (p.tok.kind == tOpenParen || p.tok.kind.compares()) && meant(p.text(next)) != "":
		p.fail(p.tok.Span, "the "+noun+" comes straight after `"+before+"`, with no `"+word+"`", "write `"+before+" "+meant(p.text(next))+"`")
	case p.tok.kind == tStray && meant(strings.TrimFunc(word, isQuote)) != "":
		p.fail(p.tok.Span, "a "+noun+" is written without quotes", "write `"+before+" "+meant(strings.TrimFunc(word, isQuote))+"`")
	case strings.EqualFold(meant(word), word):
		p.fail(p.tok.Span, "`"+word+"` is not a "+noun+": capitals matter", "write `"+before+" "+meant(word)+"`")
	case meant(word) != "":
		p.fail(p.tok.Span, "`"+word+"` is not a "+noun, "did you mean `"+before+" "+meant(word)+"`? "+list)
	case p.tok.kind.isWord() || p.tok.kind == tNumber:
		p.fail(p.tok.Span, "`"+word+"` is not a "+noun, list)
	default:
		p.unexpected("a "+noun+" after `"+before+"`", list)
	}
}
