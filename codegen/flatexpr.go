package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// temporary returns a field of the frame that is free until the current statement ends.
func (f *flattener) temporary() *jen.Statement {
	f.inUse++
	f.routine.temporaries = max(f.routine.temporaries, f.inUse)
	return f.frame(f.current).Dot(temporaryField(f.inUse))
}

// keep evaluates v now, so that it outlasts the flat code that follows. It uses the temporary given, or else a new one.
func (f *flattener) keep(v value, temporary *jen.Statement) (value, *jen.Statement) {
	if v.steady {
		return v, temporary
	}
	if temporary == nil {
		temporary = f.temporary()
	}
	f.emit(jen.Add(temporary).Op("=").Add(v.code))
	f.cutIfFull()
	return value{code: temporary, steady: true}, temporary
}

// call emits the call of a flat method.
func (f *flattener) call(method *scope.Method, args []jen.Code, line int) {
	callee, after := f.need(method), f.pause("returned", line)
	callee.returns = append(callee.returns, after)
	if method.Recursive {
		f.emit(f.outerFrames(method).Op("=").Append(f.outerFrames(method), f.frame(method)))
	}
	fields := []jen.Code{jen.Id("_back").Op(":").Add(after.pc)}
	for i, param := range method.Params() {
		fields = append(fields, jen.Id(f.variable[param]).Op(":").Add(args[i]))
	}
	f.emit(f.frame(method).Op("=").Id(frameType(f.method[method])).Values(fields...), robot().Dot("Depth").Op("++"))
	f.emit(f.charge(method, jen.Lit(line))...)
	f.stop(f.jump(callee.entry))
	f.place(after)
}

// branch goes to a label if a condition comes out as wanted, and otherwise goes on.
func (f *flattener) branch(cond syntax.Cond, want bool, to *label) {
	cond, want = bare(cond, want)
	logic, isLogic := cond.(*syntax.Logic)
	if !isLogic || !f.flatNode[logic] {
		f.cutIfFull()
		inUse := f.inUse
		test := f.cond(cond, want)
		f.emit(jen.If(test).Block(f.jump(to)))
		f.inUse = inUse
		return
	}
	// One term that comes out as decisive settles the whole.
	decisive, settled := logic.Operator == syntax.Or, newLabel("settled")
	for i, term := range logic.Terms {
		if decisive == want || i == len(logic.Terms)-1 {
			f.branch(term, want, to)
		} else {
			f.branch(term, decisive, settled)
		}
	}
	f.place(settled)
}
