package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/syntax"
)

var (
	thingNames = [...]string{syntax.Fuel: "Fuel", syntax.Armor: "Armor", syntax.ZapGun: "ZapGun", syntax.Wall: "Wall", syntax.Enemy: "Enemy"}
	senseNames = [...]string{syntax.Seeing: "Seeing", syntax.Smelling: "Smelling", syntax.Holding: "Holding"}

	directionNames = [...]string{
		syntax.North: "North", syntax.East: "East", syntax.South: "South", syntax.West: "West",
		syntax.Left: "Left", syntax.Right: "Right", syntax.Around: "Around",
	}

	// tests are the Go for each operator, and for its opposite.
	tests = [...]struct{ same, opposite string }{
		syntax.Less: {"<", ">="}, syntax.LessOrEqual: {"<=", ">"}, syntax.Equal: {"==", "!="},
		syntax.NotEqual: {"!=", "=="}, syntax.GreaterOrEqual: {">=", "<"}, syntax.Greater: {">", "<="},
		syntax.And: {"&&", "||"}, syntax.Or: {"||", "&&"},
	}
)

func thing(t syntax.Thing) *jen.Statement         { return jen.Qual(runtimePath, thingNames[t]) }
func direction(d syntax.Direction) *jen.Statement { return jen.Qual(runtimePath, directionNames[d]) }

func test(operator syntax.Operator, want bool) string {
	if want {
		return tests[operator].same
	}
	return tests[operator].opposite
}

// bare strips the parentheses and "not"s around a condition, which may turn over what is wanted of it.
func bare(cond syntax.Cond, want bool) (syntax.Cond, bool) {
	switch cond := cond.(type) {
	case *syntax.Group:
		return bare(cond.Inner, want)
	case *syntax.Not:
		return bare(cond.Operand, !want)
	}
	return cond, want
}

// cond returns Go that is true when a condition comes out as wanted.
func (e *emitter) cond(cond syntax.Cond, want bool) *jen.Statement {
	e.emitted++
	cond, want = bare(cond, want)
	switch cond := cond.(type) {
	case *syntax.Compare:
		sides := e.operands([]syntax.Expr{cond.Left, cond.Right}, false)
		return jen.Add(sides[0]).Op(test(cond.Operator, want)).Add(sides[1])
	case *syntax.Sensing:
		return e.sense(senseNames[cond.Sense], thing(cond.Thing), want)
	case *syntax.Facing:
		return e.sense("Facing", direction(cond.Direction), want)
	default:
		return e.logic(cond.(*syntax.Logic), want)
	}
}

func (e *emitter) sense(name string, arg jen.Code, want bool) *jen.Statement {
	code := senses()
	if e.plain {
		code = robot()
	}
	if code.Dot(name).Call(arg); !want {
		return jen.Op("!").Add(code)
	}
	return code
}

func (e *emitter) logic(logic *syntax.Logic, want bool) *jen.Statement {
	operator := test(logic.Operator, want)
	terms := make([]jen.Code, len(logic.Terms))
	for i, term := range logic.Terms {
		terms[i] = e.cond(term, want)
		if inner, _ := bare(term, want); isLogic(inner) {
			terms[i] = jen.Parens(terms[i])
		}
	}
	join := func(terms []jen.Code) *jen.Statement { return jen.Custom(jen.Options{Separator: operator}, terms...) }
	for len(terms) > e.largest.chain {
		var groups []jen.Code
		for group := range slices.Chunk(terms, e.largest.chain) {
			groups = append(groups, jen.Parens(join(group)))
		}
		terms = groups
	}
	return join(terms)
}

func isLogic(cond syntax.Cond) bool {
	_, ok := cond.(*syntax.Logic)
	return ok
}
