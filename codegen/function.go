package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
)

// function declares a method that is not flat as a Go method of the robot.
func (g *generator) function(file *jen.File, method *scope.Method) {
	e := g.newEmitter(method)
	e.leave = e.goReturn
	if method.Decl != nil {
		for _, comment := range e.quote(method.Decl) {
			file.Add(comment)
		}
	}
	body := e.block(method.Body)
	if e.valued && !terminates(method.Body) {
		body = append(body, e.goReturn(nil)...)
	}
	body = slices.Concat(e.admit(), e.locals(), e.openScope(), e.thenCloseScope(body))
	robotMethod(file, g.method[method]).Params(e.params()...).Add(e.resultType()).Block(body...).Line()
	if e.memo {
		e.recall(file)
	}
}

func (e *emitter) resultType() jen.Code {
	if e.valued {
		return jen.Int32()
	}
	return jen.Null()
}

func (e *emitter) goReturn(value *jen.Statement) []jen.Code {
	switch {
	case value != nil && e.valued:
		return []jen.Code{jen.Return(value)}
	case value != nil:
		return []jen.Code{jen.Id("_").Op("=").Add(value), jen.Return()}
	case e.valued:
		return []jen.Code{jen.Return(jen.Lit(0))}
	default:
		return []jen.Code{jen.Return()}
	}
}

// params are the author's, and then what the method needs to know of its call.
func (e *emitter) params() (params []jen.Code) {
	for _, param := range e.current.Params() {
		params = append(params, e.own(param).Add(slotType(param.Slot)))
	}
	if e.plain {
		return params
	}
	if e.senses {
		params = append(params, sensesParam())
	}
	if e.counts {
		params = append(params, e.depth().Int32())
	}
	return append(params, jen.Id("_line").Int32())
}

// admit charges for the call. The callee does that, because it comes after the arguments.
func (e *emitter) admit() []jen.Code {
	switch {
	case e.current == e.program.Main:
		return nil
	case e.plain && e.counts:
		return []jen.Code{robot().Dot("Enter").Call(), jen.Defer().Add(robot()).Dot("Leave").Call()}
	default:
		return e.charge(e.current, jen.Id("_line"))
	}
}

func (e *emitter) charge(callee *scope.Method, line jen.Code) []jen.Code {
	code := []jen.Code{e.step(line)}
	if e.plan.facts[callee].mayDrown {
		code = append(code, jen.Qual(talkPath, "CheckDepth").Call(e.depth(), line))
	}
	return code
}

func (e *emitter) locals() (code []jen.Code) {
	var private []jen.Code
	for _, v := range e.current.Variables[len(e.current.Params()):] {
		switch {
		case savesSlot(v):
			code = append(code, jen.Var().Add(e.own(v)).Add(ownType(v)))
		case v.Slot == nil:
			if private = append(private, e.own(v)); !e.read[v] {
				code = append(code, jen.Id("_").Op("=").Add(e.own(v)))
			}
		}
	}
	if private != nil {
		code = slices.Insert(code, 0, jen.Code(jen.Var().List(private...).Int32()))
	}
	return code
}

// thenCloseScope follows a body, however it returns, with the end of its shared variables.
// An inner function, which Go inlines, is quicker than a defer.
func (e *emitter) thenCloseScope(body []jen.Code) []jen.Code {
	closing := e.closeScope()
	if closing == nil {
		return body
	}
	inner := jen.Func().Params().Add(e.resultType()).Block(body...).Call()
	if !e.valued {
		return append([]jen.Code{inner}, closing...)
	}
	return slices.Concat([]jen.Code{jen.Id("_result").Op(":=").Add(inner)}, closing, []jen.Code{jen.Return(jen.Id("_result"))})
}
