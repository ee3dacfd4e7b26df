package lint

import (
	"fmt"
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// The limits on trying one loop.
const (
	mostRounds = 200
	mostNames  = 64
	mostCalls  = 8
)

// round is one trial of a loop's body. Until the robot acts, what it senses cannot change. So a round that does not act,
// and assigns nothing that it tests, will be followed by the same round for ever.
type round struct {
	world    world
	tested   []syntax.Symbol
	assigned []syntax.Symbol
	calls    int
	skipped  diag.Pos // the last "if" that took no branch, or 0
	inBody   bool
	over     bool // it made progress, or cannot be judged
}

// idleLoop warns of a loop that can go round without acting or changing its condition.
func (l *linter) idleLoop(loop *syntax.While) {
	if slices.ContainsFunc(loop.Body.Stmts, func(stmt syntax.Stmt) bool { return syntax.IsAction(stmt) }) {
		return
	}
	r := &l.round
	r.world = world{facts: r.world.facts[:0], choices: r.world.choices[:0]}
	for range mostRounds {
		*r = round{world: r.world, tested: r.tested[:0], assigned: r.assigned[:0]}
		if l.test(loop.Cond) {
			r.inBody = true
			if l.try(loop.Body.Stmts); !r.over {
				l.blameLoop(loop)
				return
			}
		}
		if !r.world.another() {
			return
		}
	}
}

func (l *linter) blameLoop(loop *syntax.While) {
	const cost = "only `move`, `turn`, `take`, `drop` and `zap` end a turn"
	span := diag.Span{Start: loop.Start, End: loop.Cond.Extent().End}
	if l.round.skipped == 0 {
		l.log.Add(span, "this loop can go round for ever without acting or changing its condition",
			cost+": add one, or change a variable that the condition tests")
		return
	}
	l.log.Add(span, fmt.Sprintf("this loop can go round for ever without acting or changing its condition, when the test on line %d is false", l.line(l.round.skipped)),
		cost+": add an action for that case, such as `turn left`")
}

// try runs commands until the round is over.
func (l *linter) try(stmts []syntax.Stmt) {
	r := &l.round
	for _, stmt := range stmts {
		if r.over = r.over || !l.spend(1); r.over {
			return
		}
		switch stmt := stmt.(type) {
		case *syntax.Assign:
			l.evaluate(stmt.Value)
			r.note(&r.assigned, r.tested, stmt.Target.Symbol)
		case *syntax.Call:
			l.tryCall(stmt)
		case *syntax.Repeat:
			l.evaluate(stmt.Count)
			l.try(stmt.Body.Stmts)
		case *syntax.While:
			r.over = l.test(stmt.Cond) || r.over // that loop is tried by itself
			r.skipped = stmt.Start
		case *syntax.If:
			l.tryIf(stmt)
		default:
			r.over = true
		}
	}
}

func (l *linter) tryIf(chain *syntax.If) {
	for _, branch := range chain.Branches {
		if l.test(branch.Cond) || l.round.over {
			l.try(branch.Body.Stmts)
			return
		}
	}
	if chain.Else == nil {
		l.round.skipped = chain.Branches[len(chain.Branches)-1].Cond.Extent().Start
		return
	}
	l.try(chain.Else.Stmts)
}

// tryCall looks inside a method that has no variables, since it means the same wherever it is called.
func (l *linter) tryCall(call *syntax.Call) {
	callee := l.routineOf[call.Method.Symbol]
	if l.round.calls++; len(callee.Variables) == 0 && l.round.calls <= mostCalls {
		l.try(callee.Body)
		return
	}
	l.evaluate(call)
}

// evaluate ends the round if an expression has a call that may make progress.
func (l *linter) evaluate(expr syntax.Node) {
	if call, ok := expr.(*syntax.Call); !l.spend(1) || ok && l.routineOf[call.Method.Symbol].affectsCaller {
		l.round.over = true
		return
	}
	syntax.Children(expr, l.evaluate)
}

// note adds a name to the tested or the assigned. If it is among the others, the round has made progress.
func (r *round) note(names *[]syntax.Symbol, others []syntax.Symbol, symbol syntax.Symbol) {
	if len(*names) == mostNames || slices.Contains(others, symbol) {
		r.over = true
	} else if !slices.Contains(*names, symbol) {
		*names = append(*names, symbol)
	}
}

// test returns a condition's value in this round's world.
func (l *linter) test(cond syntax.Cond) bool {
	r := &l.round
	if r.over = r.over || !l.spend(1+len(r.world.facts)); r.over {
		return false
	}
	switch cond := cond.(type) {
	case *syntax.Group:
		return l.test(cond.Inner)
	case *syntax.Not:
		return !l.test(cond.Operand)
	case *syntax.Logic:
		decisive := cond.Operator == syntax.Or
		for _, term := range cond.Terms {
			if l.test(term) == decisive || r.over {
				return decisive
			}
		}
		return !decisive
	case *syntax.Sensing:
		return r.world.senses(cond.Sense, cond.Thing)
	case *syntax.Facing:
		return r.world.faces(cond.Direction)
	case *syntax.Compare:
		return holds(cond.Operator, l.difference(cond))
	}
	return false
}

// difference returns a number with the sign of a comparison's left side minus its right.
func (l *linter) difference(compare *syntax.Compare) int64 {
	left, right, sign := compare.Left, compare.Right, int64(1)
	leftValue, leftKnown := constant(left)
	rightValue, rightKnown := constant(right)
	if leftKnown && rightKnown {
		return leftValue - rightValue
	}
	if leftKnown || !rightKnown && l.text(left) > l.text(right) {
		left, right, sign, rightValue, rightKnown = right, left, -1, leftValue, leftKnown
	}
	about := subject{left: l.text(left)}
	if !rightKnown {
		about.right = l.text(right)
	}
	if about.left == about.right {
		return 0
	}
	r, hasNames := &l.round, false
	syntax.Inspect(compare, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Name:
			hasNames = true
			r.note(&r.tested, r.assigned, node.Symbol)
		case *syntax.Call:
			r.over = true
		}
		return l.spend(1)
	})
	_, isGauge := left.(*syntax.Gauge)
	known := r.world.fact(about, isGauge && rightKnown)
	if r.inBody && (hasNames || !isGauge) {
		// Tests like "mode = 1" and "mode = 2" may cover every value that the program gives.
		r.over = r.over || known.branchedOn
		known.branchedOn = true
	}
	return sign * r.world.compare(known, rightValue)
}
