package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
)

// Each talk.Memo makes every new robot larger, so there are only so many.
const mostMemos = 8

// planMemos picks the methods whose answers are worth remembering: those that loop or recurse on their arguments alone.
func (p *plan) planMemos(program *scope.Program) {
	for _, method := range program.CalleesFirst {
		if slices.ContainsFunc(method.Variables, func(v *scope.Variable) bool { return v.Slot != nil }) {
			p.spread(method, callers, func(f *facts) *bool { return &f.shares })
		}
	}
	left := mostMemos
	for _, method := range program.Methods {
		f := p.facts[method]
		if left > 0 && !f.flat && !f.senses && !f.shares && f.valued && len(method.Params()) <= 2 && (f.loops || method.Recursive) {
			f.memo = true
			left--
		}
	}
}

func memoField(method string) string  { return "_memo_" + method }
func recallName(method string) string { return "_recall_" + method }

// recall declares the way in to a method that has a memo.
func (e *emitter) recall(file *jen.File) {
	name := e.method[e.current]
	var args []jen.Code
	for _, param := range e.current.Params() {
		args = append(args, e.own(param))
	}
	key, depth := append(slices.Clone(args), jen.Lit(0), jen.Lit(0))[:2:2], jen.Lit(0)
	if e.counts {
		args, depth = append(args, e.depth()), e.depth()
	}
	call, budget := robot().Dot(name).Call(append(args, jen.Id("_line"))...), jen.Op("&").Add(robot()).Dot("Budget")
	robotMethod(file, recallName(name)).Params(e.params()...).Int32().Block(
		jen.If(
			jen.List(jen.Id("_answer"), jen.Id("_known")).Op(":=").Add(robot()).Dot(memoField(name)).Dot("Recall").Call(append(key, budget, depth)...),
			jen.Id("_known"),
		).Block(jen.Return(jen.Id("_answer"))),
		jen.Id("_before").Op(":=").Add(robot()).Dot("Budget"),
		jen.Return(robot().Dot(memoField(name)).Dot("Store").Call(append(key, call, jen.Id("_before"), budget)...)),
	).Line()
}
