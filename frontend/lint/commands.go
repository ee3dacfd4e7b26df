package lint

import (
	"fmt"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// commands checks a list of commands and all inside them. It returns the command that nothing gets past, or nil.
func (l *linter) commands(stmts []syntax.Stmt) (last syntax.Stmt) {
	for i, stmt := range stmts {
		if !l.command(stmt) && last == nil {
			last = stmt
			l.unreachable(stmt, stmts[i+1:])
		}
	}
	return last
}

// command checks one command, and reports whether the next can follow it.
func (l *linter) command(stmt syntax.Stmt) (goesOn bool) {
	switch stmt := stmt.(type) {
	case *syntax.Take:
		l.portable(stmt.Span, stmt.Thing, "only wastes a turn")
	case *syntax.Drop:
		l.portable(stmt.Span, stmt.Thing, "only wastes a turn")
	case *syntax.Return:
		syntax.Children(stmt, l.value)
		return false
	case *syntax.Repeat:
		l.value(stmt.Count)
		count, _ := constant(stmt.Count)
		return l.commands(stmt.Body.Stmts) == nil || count <= 0
	case *syntax.While:
		l.value(stmt.Cond)
		l.idleLoop(stmt)
		l.commands(stmt.Body.Stmts)
		return !alwaysHolds(stmt.Cond)
	case *syntax.If:
		for _, branch := range stmt.Branches {
			l.value(branch.Cond)
			goesOn = l.commands(branch.Body.Stmts) == nil || goesOn
		}
		return stmt.Else == nil || l.commands(stmt.Else.Stmts) == nil || goesOn
	default:
		syntax.Children(stmt, l.value)
	}
	return true
}

func (l *linter) unreachable(last syntax.Stmt, rest []syntax.Stmt) {
	if len(rest) == 0 {
		return
	}
	line := l.line(last.Extent().Start)
	why, help := fmt.Sprintf("every way through the block on line %d returns", line), "remove it, or move it before the `return`"
	switch last.(type) {
	case *syntax.Return:
		why = fmt.Sprintf("it follows the `return` on line %d", line)
	case *syntax.While:
		why, help = fmt.Sprintf("the loop on line %d never ends", line), "give the loop a condition that can become false, or move this into it"
	}
	_, direct := last.(*syntax.Return)
	if _, closing := rest[0].(*syntax.Return); closing && !direct && len(rest) == 1 {
		return // many end every method with one, to be safe
	}
	l.log.Add(rest[0].Extent(), "this command is unreachable: "+why, help)
}

// value checks an expression or a condition.
func (l *linter) value(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.Name, *syntax.Number, *syntax.Gauge:
		return
	case *syntax.Sensing:
		if node.Sense == syntax.Holding {
			l.portable(node.Span, node.Thing, "is always false")
		}
	case *syntax.Facing:
		if node.Direction >= syntax.Left {
			l.log.Add(node.Span, "`facing "+node.Direction.String()+"` is always false",
				"a robot faces `north`, `east`, `south` or `west`; `left`, `right` and `around` are only for `turn`")
		}
	case *syntax.Chain:
		l.divisions(node)
	case *syntax.Logic:
		l.twoAtOnce(node)
	}
	syntax.Children(node, l.value)
}

func (l *linter) portable(span diag.Span, thing syntax.Thing, outcome string) {
	if thing < syntax.Wall {
		return
	}
	help := "only `FUEL`, `ARMOR` and `ZAP_GUN` can be carried"
	if thing == syntax.Enemy {
		help += "; to attack, use `zap`"
	}
	l.log.Add(span, "`"+l.log.Text(span)+"` "+outcome, help)
}

func (l *linter) divisions(chain *syntax.Chain) {
	for _, link := range chain.Rest {
		number, ok := link.Operand.(*syntax.Number)
		if ok && number.Value == 0 && (link.Operator == syntax.Divide || link.Operator == syntax.Remainder) {
			l.log.Add(diag.Span{Start: link.At, End: number.End}, "this divides by zero, which stops the robot", "divide by another number")
		}
	}
}

// twoAtOnce warns of "seeing FUEL and seeing ARMOR", and the same with "facing".
func (l *linter) twoAtOnce(logic *syntax.Logic) {
	if logic.Operator != syntax.And {
		return
	}
	var seeing *syntax.Sensing
	var facing *syntax.Facing
	for _, term := range logic.Terms {
		why := ""
		switch term := term.(type) {
		case *syntax.Sensing:
			if term.Sense != syntax.Seeing {
				continue
			}
			if seeing != nil && seeing.Thing != term.Thing {
				why = "a robot sees only the nearest thing"
			}
			seeing = term
		case *syntax.Facing:
			if facing != nil && facing.Direction != term.Direction {
				why = "a robot faces one way at a time"
			}
			facing = term
		case *syntax.Compare, *syntax.Group, *syntax.Not:
			seeing, facing = nil, nil // it may hold a call that acts
		}
		if why != "" {
			l.log.Add(logic.Span, "this condition is always false: "+why, "did you mean `or` in place of `and`?")
			return
		}
	}
}
