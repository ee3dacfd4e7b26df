// Package lint finds what is legal in a program but is probably a mistake.
//
// A wrong warning teaches a beginner to ignore them all, so each check is silent when in doubt.
package lint

import (
	"github.com/robotalk/robotalk/frontend/internal/report"
	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// A check that searches paths may take so many steps in all, and so many more for each byte of the file.
// That is far more than a real program needs, and it keeps the time linear for any other.
const (
	baseEffort    = 1 << 18
	effortPerByte = 4
)

// Check returns the warnings about a program, in source order.
func Check(program *scope.Program) diag.List {
	l := &linter{program: program, file: program.File, log: report.Log{Source: program.File.Source, Severity: diag.Warning}}
	l.flow = newFlow(program)

	l.renewEffort()
	l.lostValues()
	l.renewEffort()
	l.overwrites()
	l.renewEffort()
	for _, method := range program.CalleesFirst {
		l.commands(method.Body)
	}
	l.unusedMethods()
	return l.log.Sorted()
}

type linter struct {
	program *scope.Program
	file    *syntax.File
	log     report.Log
	effort  int // what the current check has left
	*flow

	assignments reach // the names that a call may assign
	results     reach // those of them that are not scratch
	scratches   reach // those that are
	search      search
	round       round
}

func (l *linter) renewEffort() { l.effort = baseEffort + effortPerByte*len(l.file.Source.Text) }

// spend takes effort, and reports whether there was enough.
func (l *linter) spend(effort int) bool {
	l.effort -= effort
	return l.effort >= 0 && !l.log.Full()
}

func (l *linter) name(symbol syntax.Symbol) string { return report.Clip(l.file.Symbols[symbol]) }

func (l *linter) text(node syntax.Node) string {
	span := node.Extent()
	return l.file.Source.Text[span.Start:span.End]
}

func (l *linter) line(pos diag.Pos) int { return l.file.Source.Line(pos) }

// title names a routine in a message.
func title(r *routine) string {
	if r.Decl == nil {
		return "the main program"
	}
	return "`" + report.Clip(r.Name) + "`"
}

func (l *linter) unusedMethods() {
	for _, method := range l.file.Methods {
		if l.routineOf[method.Name.Symbol] != nil || l.log.Full() {
			continue
		}
		name, args := l.name(method.Name.Symbol), ""
		if len(method.Params) > 0 {
			args = "..."
		}
		l.log.Add(method.Name.Span, "the method `"+name+"` is never called from the main program, so it is unused",
			"call it with `"+name+"("+args+")`, or remove it")
	}
}
