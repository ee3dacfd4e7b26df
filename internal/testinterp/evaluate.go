package testinterp

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func (r *Robot) value(expr syntax.Expr) int32 {
	switch expr := expr.(type) {
	case *syntax.Number:
		return expr.Value
	case *syntax.Name:
		return r.tableOf(expr.Symbol)[expr.Symbol]
	case *syntax.Call:
		return r.call(expr)
	case *syntax.Gauge:
		return int32([...]int{syntax.Distance: r.bot.Distance(), syntax.Row: r.bot.Row(), syntax.Column: r.bot.Column()}[expr.Kind])
	case *syntax.Paren:
		return r.value(expr.Inner)
	case *syntax.Signed:
		return r.apply(0, syntax.Link{Operator: expr.Sign, Operand: expr.Operand})
	}
	chain := expr.(*syntax.Chain)
	total := r.value(chain.First)
	for _, link := range chain.Rest {
		total = r.apply(total, link)
	}
	return total
}

func (r *Robot) apply(left int32, link syntax.Link) int32 {
	switch right := r.value(link.Operand); {
	case link.Operator == syntax.Plus:
		return left + right
	case link.Operator == syntax.Minus:
		return left - right
	case link.Operator == syntax.Times:
		return left * right
	case right == 0:
		panic(&fault.Fault{Cause: fault.Division, Line: r.file.Source.Line(link.At)})
	case link.Operator == syntax.Divide:
		return left / right
	default:
		return left % right
	}
}

func (r *Robot) holds(cond syntax.Cond) bool {
	switch cond := cond.(type) {
	case *syntax.Not:
		return !r.holds(cond.Operand)
	case *syntax.Group:
		return r.holds(cond.Inner)
	case *syntax.Facing:
		return r.bot.Facing(runtime.Direction(cond.Direction))
	case *syntax.Sensing:
		thing := runtime.Thing(cond.Thing)
		return [...]bool{syntax.Seeing: r.bot.Seeing(thing), syntax.Smelling: r.bot.Smelling(thing), syntax.Holding: r.bot.Holding(thing)}[cond.Sense]
	case *syntax.Logic:
		if cond.Operator == syntax.Or {
			return slices.ContainsFunc(cond.Terms, r.holds)
		}
		return !slices.ContainsFunc(cond.Terms, func(term syntax.Cond) bool { return !r.holds(term) })
	}
	compare := cond.(*syntax.Compare)
	a := r.value(compare.Left)
	b := r.value(compare.Right)
	return [...]bool{
		syntax.Less: a < b, syntax.LessOrEqual: a <= b, syntax.Equal: a == b,
		syntax.NotEqual: a != b, syntax.GreaterOrEqual: a >= b, syntax.Greater: a > b,
	}[compare.Operator]
}
