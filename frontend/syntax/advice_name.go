package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/frontend/internal/report"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/spell"
)

// badNameCommand explains a command that starts with a name, but is neither an assignment nor a call.
func (p *parser) badNameCommand(first token) {
	name, rest := p.text(first), p.scanner.text[p.tok.Start:]
	switch {
	case (p.tok.kind == tSign || p.tok.kind == tProduct) && len(rest) > 1 && (rest[1] == '=' || p.tok.kind == tSign && rest[1] == rest[0]):
		p.shorthand(name)
	case p.tok.kind == tComparison && Operator(p.tok.value) == Equal:
		p.fail(p.tok.Span, "`==` compares, and a comparison is not a command", "to assign, write `"+name+" = "+p.restOfLine(p.peek())+"`")
	case slices.Contains(p.methodNames(), name):
		args := strings.TrimSuffix(p.restOfLine(p.tok), ";")
		if !strings.ContainsAny(args, ",+-*/%") {
			args = strings.Join(strings.Fields(args), ", ")
		}
		p.fail(first.Span, "a call of `"+name+"` needs parentheses", "write `"+name+"("+args+")`")
	case p.wrongFirstWord(first):
	case p.tok.kind == tStray:
		p.unexpected("`=` or `(`", commandList)
		p.unsure = true
	default:
		p.fail(first.Span, "`"+name+"` is not a command", p.guessCommand(first))
		p.unsure = true
	}
}

// shorthand explains "x += 1" and "x++".
func (p *parser) shorthand(name string) {
	span := prefix(p.tok.Span, 2)
	operator, amount := p.log.Text(span), "1"
	if operator[1] == '=' {
		p.next()
		p.next()
		if amount = strings.TrimSuffix(p.restOfLine(p.tok), ";"); operator[0] != '+' && strings.ContainsAny(amount, "+-*/%") {
			amount = "(" + amount + ")"
		}
	}
	p.fail(span, "RoboTalk has no `"+operator+"`", fmt.Sprintf("write `%s = %s %c %s`", name, name, operator[0], amount))
}

func (p *parser) guessCommand(first token) string {
	name := p.text(first)
	if near := spell.Closest(name, slices.Values(p.methodNames())); near != "" {
		return "did you mean the call `" + report.Clip(near) + "(" + p.restOfLine(p.tok) + ")`?"
	}
	switch {
	case p.tok.kind.endsCommand():
		return "to call a method, write `" + name + "()`; to set a variable, write `" + name + " = 1`"
	case p.tok.kind == tNumber && p.peek().kind.endsCommand():
		return "to set a variable, write `" + name + " = " + p.text(p.tok) + "`; to call a method, write `" + name + "(" + p.text(p.tok) + ")`"
	case p.tok.kind == tName && p.peek().kind == tEquals:
		return "a variable needs no declaration and its name has no spaces: write `" + p.restOfLine(p.tok) + "`"
	case p.tok.kind == tSign && p.tok.Start == first.End && p.peek().kind.isWord():
		return "a name cannot hold `" + p.text(p.tok) + "`: write `" + name + "_" + p.text(p.peek()) + "`"
	case p.tok.kind == tSign || p.tok.kind == tProduct:
		return "to change the variable, write `" + name + " = " + p.restOfLine(first) + "`"
	}
	return commandList
}

// wrongFirstWord explains a line whose first word is a misspelled keyword, or comes from another language.
func (p *parser) wrongFirstWord(first token) bool {
	name := p.text(first)
	help := habit.Command(name)
	if help == "" {
		return false
	}
	p.fail(first.Span, "`"+name+"` is not a command", help)
	p.unsure = true
	return true
}

// blameFirstWord moves the error of a line like "While (x < 3) {", which was read as a call, to its first word.
func (p *parser) blameFirstWord(first token) {
	last := len(p.log.List) - 1
	if first.kind != tName || p.stopped || last < 0 {
		return
	}
	if blamed, start := p.log.List[last].Start, p.log.Source.Position(first.Start); blamed.Line != start.Line || blamed.Column < start.Column {
		return
	}
	name := p.text(first)
	s := scanner{text: p.scanner.text, at: int(first.End), words: p.scanner.words}
	if help := habit.Command(name); help != "" && s.ahead(false).kind == tOpenParen && !slices.Contains(p.methodNames(), name) {
		p.log.List[last] = p.log.Source.Diagnose(diag.Error, first.Span, "`"+name+"` is not a command", help)
		p.unsure = true
	}
}
