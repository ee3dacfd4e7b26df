package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// emitter translates the commands and expressions of one method.
type emitter struct {
	*generator
	*facts
	current *scope.Method
	read    map[*scope.Variable]bool // in the code emitted, since Go refuses a local that is never read
	emitted int                      // nodes
	// leave returns the code for a return. Its value is nil if there is none.
	leave func(value *jen.Statement) []jen.Code
	// flattener is set in a flat method.
	flattener *flattener
}

func (g *generator) newEmitter(method *scope.Method) *emitter {
	return &emitter{generator: g, facts: g.facts[method], current: method, read: map[*scope.Variable]bool{}}
}

func (g *generator) frame(method *scope.Method) *jen.Statement { return robot().Dot(g.method[method]) }

// own is the call's storage for a name: a private variable's value, or what a slot held before the call.
func (e *emitter) own(v *scope.Variable) *jen.Statement {
	if e.flat {
		return e.frame(e.current).Dot(e.variable[v])
	}
	return jen.Id(e.variable[v])
}

// ownType is the type of that storage. Of an undecided name a call keeps only whether it existed, so that deep recursion stays small.
func ownType(v *scope.Variable) *jen.Statement {
	if v.Slot != nil && v.Binding == scope.Undecided {
		return jen.Bool()
	}
	return slotType(v.Slot)
}

func (e *emitter) shared(v *scope.Variable) *jen.Statement { return robot().Dot(e.slot[v.Slot]) }

// announces reports whether using v may create it, and a later call would need to know.
func announces(v *scope.Variable) bool {
	return v.Exposed && v.Slot.Dynamic && (v.Binding == scope.Own || v.Binding == scope.Undecided)
}

func (e *emitter) storage(v *scope.Variable) *jen.Statement {
	switch {
	case v.Slot == nil:
		return e.own(v)
	case v.Slot.Dynamic:
		return e.shared(v).Dot("Value")
	default:
		return e.shared(v)
	}
}

// load reads a variable. Among calls, the read must keep its place in the order.
func (e *emitter) load(name *syntax.Name, amongCalls bool) value {
	v := e.current.Variable(name.Symbol)
	e.read[v] = true
	switch {
	case announces(v):
		return value{code: e.shared(v).Dot("Get").Call()}
	case amongCalls && v.Slot != nil && v.Slot.Assigned:
		return value{code: jen.Qual(talkPath, "Load").Call(jen.Op("&").Add(e.storage(v)))}
	default:
		return value{code: e.storage(v), steady: v.Slot == nil}
	}
}

func (e *emitter) store(name *syntax.Name, code *jen.Statement) *jen.Statement {
	v := e.current.Variable(name.Symbol)
	if announces(v) {
		return e.shared(v).Dot("Set").Call(code)
	}
	return e.storage(v).Op("=").Add(code)
}

// savesSlot reports whether a call must remember what v's slot held before it.
func savesSlot(v *scope.Variable) bool {
	return v.Slot != nil && (v.Binding == scope.Parameter || v.Binding == scope.Undecided)
}

// argument is a value as a parameter's storage takes it.
func argument(param *scope.Variable, code *jen.Statement) *jen.Statement {
	if param.Slot != nil && param.Slot.Dynamic {
		return slotType(param.Slot).Values(jen.Id("Value").Op(":").Add(code), jen.Id("Exists").Op(":").True())
	}
	return code
}

// openScope returns the code that makes a call's parameters the topmost of their names.
func (e *emitter) openScope() (code []jen.Code) {
	for _, v := range e.current.Variables {
		switch {
		case !savesSlot(v):
		case v.Binding == scope.Parameter:
			code = append(code, jen.List(e.shared(v), e.own(v)).Op("=").List(e.own(v), e.shared(v)))
		default:
			code = append(code, e.own(v).Op("=").Add(e.shared(v)).Dot("Exists"))
		}
	}
	return code
}

// closeScope returns the code that makes a call's shared variables vanish.
func (e *emitter) closeScope() (code []jen.Code) {
	for _, v := range e.current.Variables {
		switch {
		case v.Slot == nil || v.Binding == scope.Inherited || e.current == e.program.Main:
		case v.Binding == scope.Parameter:
			code = append(code, e.shared(v).Op("=").Add(e.own(v)))
		case v.Binding == scope.Undecided:
			code = append(code, e.shared(v).Dot("Leave").Call(e.own(v)))
		case v.Slot.Dynamic:
			code = append(code, e.shared(v).Op("=").Add(slotType(v.Slot)).Values())
		default:
			code = append(code, e.shared(v).Op("=").Lit(0))
		}
	}
	return code
}
