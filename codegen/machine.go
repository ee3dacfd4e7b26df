package codegen

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
)

// machine is flat code: labels, gotos and whole statements, cut into parts that each become a Go function.
// jennifer's statements are pointers, so whatever depends on later code is emitted empty and filled in at the end.
type machine struct {
	parts     [][]jen.Code
	labels    []*label // in the order placed
	jumps     []jump
	reachable bool
	routines  []*routine // the main program first
	points    []*label   // by PC
}

// routine is a flat method.
type routine struct {
	method      *scope.Method
	number      int
	entry       *label
	returns     []*label // just after each of its calls
	temporaries int
}

type label struct {
	name    string
	part    int
	mark    *jen.Statement // where it stands
	pc      *jen.Statement // its number
	used    bool           // something leads here
	named   bool           // a goto in its own part does
	entered bool           // its part may be entered here
	kept    bool           // its number is stored
	routine int            // with line, for the debugger
	line    int
}

type jump struct {
	code *jen.Statement
	from int
	to   *label
}

func newLabel(name string) *label { return &label{name: name, mark: jen.Null(), pc: jen.Null()} }

func (m *machine) emit(code ...jen.Code) {
	if last := len(m.parts) - 1; m.reachable {
		m.parts[last] = append(m.parts[last], code...)
	}
}

// stop emits code that control never comes out of.
func (m *machine) stop(code ...jen.Code) {
	m.emit(code...)
	m.reachable = false
}

func (m *machine) place(l *label) {
	l.name += strconv.Itoa(len(m.labels))
	l.part, m.labels, m.reachable = len(m.parts)-1, append(m.labels, l), m.reachable || l.used
	m.emit(l.mark)
}

// jump returns the code that goes to a label from the current part.
func (m *machine) jump(to *label) *jen.Statement {
	code := jen.Null()
	if m.reachable {
		to.used, m.jumps = true, append(m.jumps, jump{code, len(m.parts) - 1, to})
	}
	return code
}

// cut starts a new part.
func (m *machine) cut() {
	next := newLabel("part")
	m.stop(m.jump(next))
	m.parts = append(m.parts, nil)
	m.place(next)
}

func setPC(to jen.Code) *jen.Statement { return robot().Dot("PC").Op("=").Add(to) }

func elsewhere() *jen.Statement {
	return jen.Return(jen.Qual(runtimePath, "Action").Values(jen.Id("Kind").Op(":").Qual(talkPath, "Elsewhere")))
}

// goBack returns the code that goes to whichever of some labels PC names. It can be filled in only when all is emitted.
func (m *machine) goBack(from int, labels []*label) jen.Code {
	var cases []jen.Code
	var near []*label
	for _, l := range labels {
		if l.part == from {
			l.named, near = true, append(near, l)
			cases = append(cases, jen.Case(l.pc).Block(jen.Goto().Id(l.name)))
		} else {
			l.entered = true
		}
	}
	var otherwise jen.Code = elsewhere()
	if len(near) == len(labels) {
		cases, otherwise = cases[:len(near)-1], jen.Goto().Id(near[len(near)-1].name)
	}
	if len(cases) == 0 {
		return otherwise
	}
	return jen.Switch(robot().Dot("PC")).Block(append(cases, jen.Default().Block(otherwise))...)
}

// link fills in every jump, label and PC.
func (m *machine) link() {
	for _, j := range m.jumps {
		if j.from == j.to.part {
			j.to.named = true
			j.code.Goto().Id(j.to.name)
		} else {
			j.to.entered = true
			j.code.Add(setPC(j.to.pc)).Line().Add(elsewhere())
		}
	}
	m.points = []*label{newLabel("start")}
	for _, l := range m.labels {
		if l.entered || l.kept {
			l.pc.Lit(len(m.points))
			m.points = append(m.points, l)
		}
		if l.entered || l.named {
			l.mark.Id(l.name).Op(":")
		}
	}
}

func (m *machine) declareNext(file *jen.File) {
	entries := make([][]jen.Code, len(m.parts))
	lastPC := make([]int, len(m.parts))
	for pc, l := range m.points {
		if lastPC[l.part] = pc; l.entered {
			entries[l.part] = append(entries[l.part], jen.Case(l.pc).Block(jen.Goto().Id(l.name)))
		}
	}
	declare := func(name string) *jen.Statement {
		return robotMethod(file, name).Params(sensesParam()).Qual(runtimePath, "Action")
	}
	body := func(part int) []jen.Code {
		return append([]jen.Code{jen.Switch(robot().Dot("PC")).Block(entries[part]...)}, m.parts[part]...)
	}
	refund := robot().Dot("Refund").Call()
	file.Comment("Next goes on from where the robot last acted, up to its next action.")
	if len(m.parts) == 1 {
		declare("Next").Block(append([]jen.Code{refund}, body(0)...)...).Line()
		return
	}
	next := declare("Next")
	var cases []jen.Code
	for part := range m.parts {
		if name := "_part" + strconv.Itoa(part); m.parts[part] != nil {
			file.Line()
			declare(name).Block(body(part)...)
			cases = append(cases, jen.Case(robot().Dot("PC").Op("<=").Lit(lastPC[part])).Block(
				jen.Id("action").Op("=").Add(robot()).Dot(name).Call(senses())))
		}
	}
	next.Block(refund, jen.For().Block(
		jen.Var().Id("action").Qual(runtimePath, "Action"),
		jen.Switch().Block(cases...),
		jen.If(jen.Id("action").Dot("Kind").Op("!=").Qual(talkPath, "Elsewhere")).Block(jen.Return(jen.Id("action"))),
	))
	file.Line()
}
