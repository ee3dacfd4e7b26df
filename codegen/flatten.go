package codegen

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// flattener turns the methods that can act into one machine.
type flattener struct {
	*machine
	*emitter  // of the current routine
	routine   *routine
	routineOf map[*scope.Method]*routine
	inUse     int // temporaries
	finishing []func()
}

func (g *generator) flattenProgram() *machine {
	f := &flattener{machine: &machine{parts: make([][]jen.Code, 1)}, emitter: &emitter{}, routineOf: map[*scope.Method]*routine{}}
	f.need(g.program.Main).entry.used = true
	for done := 0; done < len(f.routines); { // each may add more
		emitted := f.emitted
		f.routine, f.emitter = f.routines[done], g.newEmitter(f.routines[done].method)
		f.flattener, f.emitted = f, emitted
		if done++; f.current == g.program.Main {
			f.main()
		} else {
			f.subroutine()
		}
	}
	for _, finish := range f.finishing {
		finish()
	}
	f.link()
	return f.machine
}

func (f *flattener) need(method *scope.Method) *routine {
	if f.routineOf[method] == nil {
		f.routineOf[method] = &routine{method: method, number: len(f.routines), entry: newLabel("call_" + method.Name + "_")}
		f.routines = append(f.routines, f.routineOf[method])
	}
	return f.routineOf[method]
}

func (f *flattener) main() {
	finish := jen.Return(jen.Qual(runtimePath, "Finish").Call())
	f.leave = func(value *jen.Statement) []jen.Code {
		if value == nil {
			return []jen.Code{finish}
		}
		return []jen.Code{jen.Id("_").Op("=").Add(value), finish}
	}
	f.place(f.routine.entry)
	f.flatten(f.current.Body)
	f.stop(finish)
}

func (f *flattener) subroutine() {
	exit := newLabel("return_" + f.current.Name + "_")
	setResult := func(value *jen.Statement) jen.Code {
		if !f.valued {
			return jen.Null()
		} else if value == nil {
			value = jen.Lit(0)
		}
		return robot().Dot("Result").Op("=").Add(value)
	}
	f.leave = func(value *jen.Statement) []jen.Code { return []jen.Code{setResult(value), f.jump(exit)} }
	f.place(f.routine.entry)
	f.emit(f.quote(f.current.Decl)...)
	f.emitEach(f.openScope())
	f.flatten(f.current.Body)
	f.emit(setResult(nil))

	f.place(exit)
	f.emitEach(f.closeScope())
	f.emit(robot().Dot("Depth").Op("--"), setPC(f.frame(f.current).Dot("_back")))
	if f.current.Recursive {
		last := jen.Len(f.outerFrames(f.current)).Op("-").Lit(1)
		f.emit(jen.List(f.frame(f.current), f.outerFrames(f.current)).Op("=").List(
			f.outerFrames(f.current).Index(last), f.outerFrames(f.current).Index(jen.Empty(), last)))
	}
	back, part, routine := jen.Null(), len(f.parts)-1, f.routine
	f.finishing = append(f.finishing, func() { back.Add(f.goBack(part, routine.returns)) })
	f.stop(back)
}

func (g *generator) outerFrames(method *scope.Method) *jen.Statement {
	return robot().Dot(outerFramesField(g.method[method]))
}

func outerFramesField(frame string) string { return "_outer_" + frame }

func (f *flattener) emitEach(code []jen.Code) {
	for _, statement := range code {
		f.emit(statement)
		f.emitted += 2
		f.cutIfFull()
	}
}

// cutIfFull must not be called while code that holds a jump is waiting to be emitted.
func (f *flattener) cutIfFull() {
	if f.emitted > f.largest.part {
		f.emitted = 0
		f.cut()
	}
}

func (f *flattener) flatten(stmts []syntax.Stmt) {
	for i := 0; i < len(stmts) && f.reachable; i++ {
		f.cutIfFull()
		f.emit(f.quote(stmts[i])...)
		inUse := f.inUse
		f.flattenStatement(stmts[i])
		f.inUse = inUse
	}
}

func (f *flattener) flattenStatement(stmt syntax.Stmt) {
	if f.flatNode[stmt] {
		switch stmt := stmt.(type) {
		case *syntax.Move, *syntax.Turn, *syntax.Take, *syntax.Drop, *syntax.Zap:
			f.act(stmt)
			return
		case *syntax.Repeat:
			left := f.temporary()
			f.emit(jen.Add(left).Op("=").Add(f.whole(stmt.Count)))
			f.loop(stmt, stmt.Body, func(done *label) {
				f.emit(jen.If(jen.Add(left).Op("<=").Lit(0)).Block(f.jump(done)), jen.Add(left).Op("--"))
			})
			return
		case *syntax.While:
			f.loop(stmt, stmt.Body, func(done *label) { f.branch(stmt.Cond, false, done) })
			return
		case *syntax.If:
			f.choose(stmt)
			return
		}
	}
	if f.emit(f.statement(stmt)...); terminates([]syntax.Stmt{stmt}) {
		f.stop()
	}
}

// The code and compile time of an action or a call, in nodes.
const pauseWeight = 6

// pause makes the point at which the robot goes on after an action or a call.
func (f *flattener) pause(name string, line int) *label {
	after := newLabel(name)
	after.used, after.kept, after.routine, after.line = true, true, f.routine.number, line
	f.emitted += pauseWeight
	return after
}

func (f *flattener) act(stmt syntax.Stmt) {
	name, arg := f.action(stmt)
	fields := []jen.Code{jen.Id("Kind").Op(":").Qual(runtimePath, "Kind"+name)}
	if _, moves := stmt.(*syntax.Move); moves {
		fields = append(fields, jen.Id("Arg").Op(":").Add(arg))
	} else if arg != nil {
		fields = append(fields, jen.Id("Arg").Op(":").Int32().Call(arg))
	}
	after := f.pause("acted", f.line(stmt))
	after.entered = true
	f.stop(setPC(after.pc), jen.Return(jen.Qual(runtimePath, "Action").Values(append(fields, jen.Id("Line").Op(":").Lit(after.line))...)))
	f.place(after)
}

func (f *flattener) loop(loop syntax.Stmt, body syntax.Block, test func(done *label)) {
	top, done := newLabel("loop"), newLabel("done")
	f.place(top)
	test(done)
	f.emit(f.step(jen.Lit(f.line(loop))))
	f.flatten(body.Stmts)
	f.stop(f.jump(top))
	f.place(done)
}

func (f *flattener) choose(stmt *syntax.If) {
	done := newLabel("done")
	for i, branch := range stmt.Branches {
		f.emit(f.quote(branch.Cond)...)
		if i == len(stmt.Branches)-1 && stmt.Else == nil {
			f.branch(branch.Cond, false, done)
			f.flatten(branch.Body.Stmts)
			break
		}
		otherwise := newLabel("otherwise")
		f.branch(branch.Cond, false, otherwise)
		f.flatten(branch.Body.Stmts)
		f.stop(f.jump(done))
		f.place(otherwise)
	}
	if stmt.Else != nil {
		f.flatten(stmt.Else.Stmts)
	}
	f.place(done)
}

func temporaryField(number int) string { return "_t" + strconv.Itoa(number) }
