package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// value is a translated expression.
type value struct {
	code     *jen.Statement
	steady   bool // no call or action can change it
	constant bool // and so is number
	number   int32
}

func constant(n int32) value {
	return value{code: jen.Lit(int(n)), steady: true, constant: true, number: n}
}

var gaugeNames = [...]string{syntax.Distance: "Distance", syntax.Row: "Row", syntax.Column: "Column"}

// whole translates an expression that stands alone.
func (e *emitter) whole(expr syntax.Expr) *jen.Statement { return e.expr(unwrap(expr), false).code }

func unwrap(expr syntax.Expr) syntax.Expr {
	for paren, ok := expr.(*syntax.Paren); ok; paren, ok = expr.(*syntax.Paren) {
		expr = paren.Inner
	}
	return expr
}

// expr translates an expression. In a flat method it first emits whatever of it cannot be a Go expression.
func (e *emitter) expr(expr syntax.Expr, amongCalls bool) value {
	e.emitted++
	switch expr := expr.(type) {
	case *syntax.Number:
		return constant(expr.Value)
	case *syntax.Name:
		return e.load(expr, amongCalls)
	case *syntax.Gauge:
		if e.plain {
			return value{code: robot().Dot(gaugeNames[expr.Kind]).Call()}
		}
		return value{code: jen.Int32().Call(senses().Dot(gaugeNames[expr.Kind]))}
	case *syntax.Call:
		return value{code: e.call(expr, amongCalls)}
	case *syntax.Paren:
		inner := e.expr(unwrap(expr), amongCalls)
		if !inner.constant {
			inner.code = jen.Parens(inner.code)
		}
		return inner
	case *syntax.Signed:
		operand := e.expr(expr.Operand, amongCalls)
		switch {
		case expr.Sign == syntax.Plus:
			return operand
		case operand.constant:
			return constant(-operand.number)
		}
		return value{code: jen.Op("-").Add(operand.code)}
	default:
		return e.arithmetic(expr.(*syntax.Chain), amongCalls)
	}
}

func (e *emitter) arithmetic(chain *syntax.Chain, amongCalls bool) value {
	amongCalls = amongCalls || e.hasCall[chain]
	var pieces []jen.Code // of a long chain in the plain style
	var kept *jen.Statement
	total := e.expr(chain.First, amongCalls)
	for i, link := range chain.Rest {
		tooLong := i%e.largest.chain == e.largest.chain-1
		if e.flatNode[link.Operand] || tooLong && e.flatNode[chain] {
			total, kept = e.flattener.keep(total, kept)
		} else if tooLong && e.plain {
			pieces, total = append(pieces, jen.Id("_total").Op("=").Add(total.code)), value{code: jen.Id("_total")}
		}
		total = e.operate(total, link, e.expr(link.Operand, amongCalls))
	}
	if pieces != nil {
		pieces = append(pieces, jen.Return(total.code))
		return value{code: jen.Func().Params().Params(jen.Id("_total").Int32()).Block(pieces...).Call()}
	}
	return total
}

func (e *emitter) operate(left value, link syntax.Link, right value) value {
	divides := link.Operator == syntax.Divide || link.Operator == syntax.Remainder
	switch {
	case divides && (!right.constant || right.number == 0):
		name := "Divide"
		if link.Operator == syntax.Remainder {
			name = "Remainder"
		}
		if e.plain {
			return value{code: jen.Qual(talkPath, name).Call(left.code, right.code)}
		}
		return value{code: jen.Qual(talkPath, name+"At").Call(left.code, right.code, jen.Lit(e.source.Line(link.At)))}
	case left.constant && right.constant: // Go's constants would not wrap
		return constant(fold(left.number, link.Operator, right.number))
	default:
		return value{code: jen.Add(left.code).Op(link.Operator.String()).Add(right.code)}
	}
}

func fold(a int32, operator syntax.Operator, b int32) int32 {
	switch operator {
	case syntax.Plus:
		return a + b
	case syntax.Minus:
		return a - b
	case syntax.Times:
		return a * b
	case syntax.Divide:
		return a / b
	default:
		return a % b
	}
}

// operands translates expressions that are evaluated one after another, and used together.
func (e *emitter) operands(exprs []syntax.Expr, amongCalls bool) []*jen.Statement {
	lastFlat := -1
	for i, expr := range exprs {
		if e.flatNode[expr] {
			lastFlat = i
		}
	}
	amongCalls = amongCalls || len(exprs) > 1 && slices.ContainsFunc(exprs, func(expr syntax.Expr) bool { return e.hasCall[expr] })
	codes := make([]*jen.Statement, len(exprs))
	for i, expr := range exprs {
		operand := e.expr(unwrap(expr), amongCalls)
		if i < lastFlat {
			operand, _ = e.flattener.keep(operand, nil)
		}
		codes[i] = operand.code
	}
	return codes
}

// call returns the Go call of a method or, having emitted the call of a flat one, its result.
func (e *emitter) call(call *syntax.Call, amongCalls bool) *jen.Statement {
	callee := e.program.Callee(call)
	var args []jen.Code
	for i, code := range e.operands(call.Args, amongCalls) {
		args = append(args, argument(callee.Params()[i], code))
	}
	facts := e.plan.facts[callee]
	if facts.flat {
		e.flattener.call(callee, args, e.line(call))
		return robot().Dot("Result")
	}
	if !e.plain {
		if facts.senses {
			args = append(args, senses())
		}
		if facts.counts {
			args = append(args, e.depth().Op("+").Lit(1))
		}
		args = append(args, jen.Lit(e.line(call)))
	}
	if facts.memo {
		return robot().Dot(recallName(e.method[callee])).Call(args...)
	}
	return robot().Dot(e.method[callee]).Call(args...)
}

func (e *emitter) depth() *jen.Statement {
	if e.flat {
		return robot().Dot("Depth")
	}
	return jen.Id("_depth")
}
