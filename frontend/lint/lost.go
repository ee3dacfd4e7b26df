package lint

import (
	"fmt"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/spell"
)

// lostValues warns of reads that create their variable, as 0, where the author expected a value.
func (l *linter) lostValues() {
	l.assignments.treats = func(u *use) bool { return u.firstAssign != none }
	l.results.treats = func(u *use) bool { return u.firstAssign != none && !l.isScratch(u) }

	setters := make([]*use, len(l.lastUse)) // by Symbol: a use that gives it a value; an assignment, if there is one
	for i := range l.uses {
		if u := &l.uses[i]; u.firstAssign != none && !u.parameter || u.parameter && setters[u.symbol] == nil {
			setters[u.symbol] = u
		}
	}
	for i := range l.uses {
		u := &l.uses[i]
		r := &l.routines[u.routine]
		if u.parameter || l.steps[u.first].kind != read || l.log.Full() {
			continue
		}
		switch setter, binding := setters[u.symbol], r.Variable(u.symbol).Binding; {
		case setter == nil && binding != scope.Inherited:
			l.neverAssigned(u, setters)
		case binding != scope.Own || l.setByEarlierCall(u):
		case u.firstAssign == none && !l.anyCallReaches(&l.assignments, u) && l.effort >= 0:
			l.outOfSight(u, setter)
		case r.Decl != nil && u.firstAssign == u.lastAssign && !u.stepped && u.firstAssign != none && (u.bumped || u.lastRead == none):
			l.forgetful(u)
		}
	}
}

// span is where a step names a variable.
func (l *linter) span(index int32) diag.Span {
	s := &l.steps[index]
	return diag.Span{Start: s.at, End: s.at + diag.Pos(len(l.file.Symbols[l.uses[s.target].symbol]))}
}

func (l *linter) neverAssigned(u *use, setters []*use) {
	name := l.name(u.symbol)
	l.log.Add(l.span(u.first), "`"+name+"` is never assigned, so it is always 0", l.guessValue(u.symbol, setters))
}

func (l *linter) guessValue(symbol syntax.Symbol, setters []*use) string {
	name := l.name(symbol)
	for _, method := range l.file.Methods {
		if method.Name.Symbol == symbol {
			return "to call the method, write `" + name + "()`"
		}
	}
	near := spell.Closest(name, func(yield func(string) bool) {
		for other, setter := range setters {
			if setter != nil && (!l.spend(1) || !yield(l.file.Symbols[other])) {
				return
			}
		}
	})
	if near != "" {
		return "did you mean `" + near + "`?"
	}
	if advice := habit.Value(name); advice != "" {
		return advice
	}
	return "give it a value before this line, as in `" + name + " = 1`"
}

// setByEarlierCall warns if a call assigns the name before u's routine has created it.
func (l *linter) setByEarlierCall(u *use) bool {
	assigns := &l.assignments
	if u.firstAssign != none {
		assigns = &l.results // two methods may each count from 0 in a variable of the same name
	}
	if !l.anyCallReaches(assigns, u) {
		return false
	}
	r, lost := &l.routines[u.routine], int32(none)
	l.follow(func(p *path, s *step) bool {
		if u.isBehind(p.at, s) {
			return false
		}
		if s.kind == call {
			if p.call == none && p.at < u.first && l.reaches(assigns, s.target, u.symbol) {
				p.call = p.at
			}
			return true
		}
		if p.at == u.first && p.call != none {
			lost = p.call
		}
		return l.uses[s.target].symbol != u.symbol
	}, path{at: r.firstStep, call: none})
	if lost == none {
		return false
	}
	setter := l.culprit(assigns, l.steps[lost].target, u.symbol)
	if setter == nil {
		return false
	}
	name, owner := l.name(u.symbol), title(&l.routines[setter.routine])
	l.log.Add(l.span(u.first),
		fmt.Sprintf("`%s` is 0 here: the `%s` set on line %d vanished when %s returned", name, name, l.line(l.steps[setter.firstAssign].at), owner),
		fmt.Sprintf("write `%s = 0` before the call on line %d, so that %s changes this variable; or `return` the value", name, l.line(l.steps[lost].at), owner))
	return true
}

// outOfSight warns of a read of a name that only a call not in progress ever sets.
func (l *linter) outOfSight(u, setter *use) {
	name, owner := l.name(u.symbol), &l.routines[setter.routine]
	why, help := "", "write `"+name+" = 0` at the top of the main program, so that every method shares it"
	switch {
	case setter.parameter:
		why, help = "it is a parameter of "+title(owner)+", and vanishes when that returns", "pass the value as an argument, or keep it in a variable of the main program"
	case owner.Decl == nil:
		why, help = fmt.Sprintf("the main program sets it only on line %d, after calling this method", l.line(l.steps[setter.firstAssign].at)), "assign it before the call"
	default:
		why = fmt.Sprintf("the `%s` set on line %d vanishes when %s returns", name, l.line(l.steps[setter.firstAssign].at), title(owner))
	}
	l.log.Add(l.span(u.first), "`"+name+"` is always 0 here: "+why, help)
}

// forgetful warns of a method that counts in a variable that it creates on each call.
func (l *linter) forgetful(u *use) {
	if l.anyCallReaches(&l.assignments, u) {
		return
	}
	name := l.name(u.symbol)
	l.log.Add(l.span(u.first), "`"+name+"` starts from 0 on every call: it vanishes when "+title(&l.routines[u.routine])+" returns",
		"to keep it between calls, write `"+name+" = 0` at the top of the main program")
}
