package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// Fewer tests than this are as quick, and clearer, as they were written.
const shortestLookup = 4

// lookup is tests of one variable against different numbers, which is how RoboTalk programs index an array.
// As a Go switch it takes one jump, however many there are.
type lookup struct {
	variable *syntax.Name
	numbers  map[int32]bool
	cases    []lookupCase
}

type lookupCase struct {
	number int32
	syntax.Branch
}

// add takes in a branch, if it tests the same variable against a new number.
func (l *lookup) add(branch syntax.Branch) bool {
	compare, ok := branch.Cond.(*syntax.Compare)
	if !ok || compare.Operator != syntax.Equal {
		return false
	}
	name, isName := compare.Left.(*syntax.Name)
	number, isNumber := compare.Right.(*syntax.Number)
	if !isName || !isNumber || l.numbers[number.Value] || l.variable != nil && l.variable.Symbol != name.Symbol {
		return false
	}
	if l.variable == nil {
		l.variable, l.numbers = name, map[int32]bool{}
	}
	l.numbers[number.Value], l.cases = true, append(l.cases, lookupCase{number.Value, branch})
	return true
}

// chainedLookup translates an "else if" chain that starts with a lookup, or returns nil.
func (e *emitter) chainedLookup(stmt *syntax.If) *jen.Statement {
	var l lookup
	otherwise := []syntax.Stmt{stmt}
	for len(otherwise) == 1 { // in the 2007 language, each "else" holds the next "if"
		next, ok := otherwise[0].(*syntax.If)
		if !ok {
			break
		}
		if other := slices.IndexFunc(next.Branches, func(branch syntax.Branch) bool { return !l.add(branch) }); other >= 0 {
			otherwise = []syntax.Stmt{&syntax.If{Span: next.Branches[other].Cond.Extent(), Branches: next.Branches[other:], Else: next.Else}}
			break
		}
		if otherwise = nil; next.Else != nil {
			otherwise = next.Else.Stmts
		}
	}
	return e.switchOn(l, otherwise)
}

// serialLookup translates the first count of stmts if they are separate "if"s of which only one can run, or returns nil.
func (e *emitter) serialLookup(stmts []syntax.Stmt) (code *jen.Statement, count int) {
	var l lookup
	for _, stmt := range stmts {
		choice, ok := stmt.(*syntax.If)
		if !ok || len(choice.Branches) > 1 || choice.Else != nil || !l.add(choice.Branches[0]) {
			break
		}
		v := e.current.Variable(l.variable.Symbol)
		if steady := v.Slot == nil && !v.Assigned; !steady && !terminates(choice.Branches[0].Body.Stmts) {
			break // this one may change the variable, so it is the last
		}
	}
	return e.switchOn(l, nil), len(l.cases)
}

func (e *emitter) switchOn(l lookup, otherwise []syntax.Stmt) *jen.Statement {
	if len(l.cases) < shortestLookup {
		return nil
	}
	var cases []jen.Code
	for _, c := range l.cases {
		e.emitted++
		cases = append(append(cases, e.quote(c.Cond)...), jen.Case(jen.Lit(int(c.number))).Block(e.block(c.Body.Stmts)...))
	}
	if otherwise != nil {
		cases = append(cases, jen.Default().Block(e.block(otherwise)...))
	}
	return jen.Switch(e.whole(l.variable)).Block(cases...)
}
