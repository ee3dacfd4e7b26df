package lint

import (
	"fmt"

	"github.com/robotalk/robotalk/frontend/scope"
)

// isScratch reports whether a method uses a name as if it were its own: it sets it before any read, and reads what it sets.
// A method that reads first is updating a caller's variable, and one that ends by assigning is handing back a result.
func (l *linter) isScratch(u *use) bool {
	r := &l.routines[u.routine]
	if u.parameter || r.Decl == nil || u.first != u.firstAssign || u.lastRead == none {
		return false
	}
	if loop := l.steps[u.lastAssign].loop; u.lastRead < u.lastAssign && (loop == none || u.lastRead < loop) {
		return false
	}
	exposed := false
	finished := l.follow(func(_ *path, s *step) bool {
		if s.kind == call || l.uses[s.target].symbol != u.symbol {
			return !exposed
		}
		exposed = exposed || s.kind == read
		return false
	}, path{at: r.firstStep, call: none})
	return finished && !exposed
}

// overwrites warns of scratch variables that destroy a value which a caller, or an outer call, still needs.
func (l *linter) overwrites() {
	l.scratches.treats = l.isScratch
	endangering := make([]bool, len(l.lastUse)) // by Symbol: some method may use a caller's variable as scratch
	for i := range l.uses {
		if u := &l.uses[i]; !u.parameter && u.first == u.firstAssign && u.lastRead != none && !endangering[u.symbol] {
			endangering[u.symbol] = l.routines[u.routine].Variable(u.symbol).Binding != scope.Own
		}
	}
	blamed := map[*use]bool{}
	for i := range l.uses {
		victim := &l.uses[i]
		if !endangering[victim.symbol] || !victim.parameter && victim.firstAssign == none || !l.anyCallReaches(&l.scratches, victim) {
			continue
		}
		for _, p := range l.readsAfterOverwrite(victim) {
			culprit := l.culprit(&l.scratches, l.steps[p.call].target, victim.symbol)
			if culprit != nil && !blamed[culprit] && l.isAccident(victim, culprit, p) {
				blamed[culprit] = true
				l.blameOverwrite(victim, culprit, p)
			}
		}
	}
}

// readsAfterOverwrite returns paths that give u a value, make a call that uses it as scratch, and end at a read of it.
func (l *linter) readsAfterOverwrite(u *use) (found []path) {
	var starts []path
	for at := u.lastAssign; at >= u.firstAssign && at != none && l.spend(1); at-- {
		if s := &l.steps[at]; s.kind == assign && l.uses[s.target].symbol == u.symbol {
			starts = append(starts, path{at: at + 1, origin: at, call: none})
		}
	}
	if u.parameter {
		starts = append(starts, path{at: l.routines[u.routine].firstStep, origin: none, call: none})
	}
	l.follow(func(p *path, s *step) bool {
		switch {
		case u.isBehind(p.at, s):
		case s.kind == call:
			if p.call == none && l.reaches(&l.scratches, s.target, u.symbol) {
				p.call = p.at
			}
			return true
		case l.uses[s.target].symbol != u.symbol:
			return true
		case s.kind == read && p.call == none:
			p.read = true
			return true
		case s.kind == read:
			found = append(found, *p)
		}
		return false
	}, starts...)
	return found
}

// isAccident tells an overwrite from a method that works out a result in a variable which its caller made for it.
func (l *linter) isAccident(victim, culprit *use, p path) bool {
	if victim == culprit || p.origin == none || victim.stepped {
		return true
	}
	origin, overwrite, text := &l.steps[p.origin], &l.steps[culprit.firstAssign], l.file.Source.Text
	if origin.value == placeholder || text[origin.at:origin.end] == text[overwrite.at:overwrite.end] {
		return false // the caller's assignment only creates the variable
	}
	return !p.read || culprit.isCounter() || origin.value == computed && origin.loop == l.steps[p.call].loop
}

func (l *linter) blameOverwrite(victim, culprit *use, p path) {
	name, method := l.name(victim.symbol), title(&l.routines[culprit.routine])
	callLine, readLine := l.line(l.steps[p.call].at), l.line(l.steps[p.at].at)
	if victim == culprit {
		l.log.Add(l.span(culprit.firstAssign),
			fmt.Sprintf("`%s` is shared with the recursive call on line %d, which overwrites it before line %d reads it", name, callLine, readLine),
			fmt.Sprintf("only parameters are new in each call: make `%s` a parameter of %s, or use its value before the call", name, method))
		return
	}
	role := "this"
	if culprit.isCounter() {
		role = "the loop counter"
	}
	l.log.Add(l.span(culprit.firstAssign),
		fmt.Sprintf("%s `%s` overwrites the `%s` of its caller, %s, which reads it on line %d after the call on line %d",
			role, name, name, title(&l.routines[victim.routine]), readLine, callLine),
		fmt.Sprintf("a method shares its callers' variables: rename `%s` in %s, or make it a parameter", name, method))
}
