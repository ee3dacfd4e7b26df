package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// block translates commands that need no flattening into ordinary Go.
func (e *emitter) block(stmts []syntax.Stmt) (code []jen.Code) {
	for len(stmts) > 0 {
		code = append(code, e.quote(stmts[0])...)
		if lookup, count := e.serialLookup(stmts); lookup != nil {
			code, stmts = append(code, lookup), stmts[count:]
			continue
		}
		if code = append(code, e.statement(stmts[0])...); terminates(stmts[:1]) {
			break
		}
		stmts = stmts[1:]
	}
	return code
}

// statement translates one command. In a flat method its expressions may emit code first.
func (e *emitter) statement(stmt syntax.Stmt) []jen.Code {
	e.emitted++
	var code *jen.Statement
	switch stmt := stmt.(type) {
	case *syntax.Return:
		if _, literal := stmt.Value.(*syntax.Number); stmt.Value == nil || literal && !e.valued {
			return e.leave(nil)
		}
		return e.leave(e.whole(stmt.Value))
	case *syntax.Assign:
		code = e.store(&stmt.Target, e.whole(stmt.Value))
	case *syntax.Call:
		if code = e.call(stmt, false); e.plan.facts[e.program.Callee(stmt)].flat {
			return nil
		}
	case *syntax.Repeat:
		code = jen.For(jen.Range().Add(e.whole(stmt.Count))).Block(e.loopBody(stmt, stmt.Body)...)
	case *syntax.While:
		code = jen.For(e.cond(stmt.Cond, true)).Block(e.loopBody(stmt, stmt.Body)...)
	case *syntax.If:
		code = e.choice(stmt)
	default:
		name, arg := e.action(stmt)
		code = robot().Dot(name).Call(arg)
	}
	return []jen.Code{code}
}

// action returns the runtime's word for an action, and its argument or nil.
func (e *emitter) action(stmt syntax.Stmt) (name string, arg *jen.Statement) {
	switch stmt := stmt.(type) {
	case *syntax.Move:
		return "Move", e.whole(stmt.Squares)
	case *syntax.Turn:
		return "Turn", direction(stmt.Direction)
	case *syntax.Take:
		return "Take", thing(stmt.Thing)
	case *syntax.Drop:
		return "Drop", thing(stmt.Thing)
	default:
		return "Zap", nil
	}
}

func (e *emitter) step(line jen.Code) *jen.Statement {
	if e.plain {
		return robot().Dot("Step").Call()
	}
	return robot().Dot("StepAt").Call(line)
}

func (e *emitter) loopBody(loop syntax.Stmt, body syntax.Block) []jen.Code {
	return append([]jen.Code{e.step(jen.Lit(e.line(loop)))}, e.block(body.Stmts)...)
}

func (e *emitter) choice(stmt *syntax.If) *jen.Statement {
	if lookup := e.chainedLookup(stmt); lookup != nil {
		return lookup
	}
	if len(stmt.Branches) == 1 {
		code := jen.If(e.cond(stmt.Branches[0].Cond, true)).Block(e.block(stmt.Branches[0].Body.Stmts)...)
		if stmt.Else != nil {
			code.Else().Block(e.block(stmt.Else.Stmts)...)
		}
		return code
	}
	var cases []jen.Code
	for _, branch := range stmt.Branches {
		cases = append(cases, e.quote(branch.Cond)...)
		cases = append(cases, jen.Case(e.cond(branch.Cond, true)).Block(e.block(branch.Body.Stmts)...))
	}
	if stmt.Else != nil {
		cases = append(cases, jen.Default().Block(e.block(stmt.Else.Stmts)...))
	}
	return jen.Switch().Block(cases...)
}
