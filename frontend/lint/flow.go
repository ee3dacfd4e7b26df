package lint

import (
	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// none stands for no step, use or loop.
const none = -1

// flow is a program reduced to its reads, assignments and calls, in the order that they can happen.
type flow struct {
	routines  []routine  // callees first
	routineOf []*routine // by Symbol; nil for a method that is never called
	steps     []step
	uses      []use
	calls     []int32 // the routine that each call calls
	lastUse   []int32 // by Symbol: the head of a list through use.previous

	current *routine
	loop    int32 // the first step of the innermost open loop
	depth   int   // how many blocks are open
}

// routine is a method or the main program, with its parts of the flow.
type routine struct {
	*scope.Method
	index               int32
	firstStep, firstUse int32
	calls               struct{ from, to int32 }
	affectsCaller       bool // it may act, or assign a caller's variable
}

type stepKind uint8

const (
	read stepKind = iota
	assign
	call
	fork // go on, or go to the target
	jump
	leave
)

type step struct {
	kind   stepKind
	value  valueKind // of an assignment
	target int32     // the use, the routine called, or the step to go to
	loop   int32
	at     diag.Pos
	end    diag.Pos // of an assignment
}

type valueKind uint8

const (
	computed valueKind = iota
	positiveConstant
	placeholder // 0, -1 or the like
)

// use sums up what one routine does with one name.
type use struct {
	symbol      syntax.Symbol
	routine     int32
	previous    int32 // another routine's use of the name
	first       int32 // step
	firstAssign int32
	lastAssign  int32
	lastRead    int32 // apart from reads that only feed an assignment to the same name
	parameter   bool
	tested      bool // by a "while"
	stepped     bool // assigned from its own value, in a loop
	bumped      bool // likewise, outside any block
}

func (u *use) isCounter() bool { return u.tested && u.stepped }

// isBehind reports whether no path leads from a step back to the name.
func (u *use) isBehind(at int32, s *step) bool {
	return s.loop == none && at > max(u.lastRead, u.lastAssign)
}

func newFlow(program *scope.Program) *flow {
	symbols := len(program.File.Symbols)
	f := &flow{
		routines:  make([]routine, len(program.CalleesFirst)),
		routineOf: make([]*routine, symbols),
		steps:     make([]step, 0, len(program.File.Source.Text)/7),
		lastUse:   make([]int32, symbols),
		loop:      none,
	}
	for symbol := range f.lastUse {
		f.lastUse[symbol] = none
	}
	variables := 0
	for i, method := range program.CalleesFirst {
		f.routines[i] = routine{Method: method, index: int32(i)}
		variables += len(method.Variables)
		if method.Decl != nil {
			f.routineOf[method.Decl.Name.Symbol] = &f.routines[i]
		}
	}
	f.uses = make([]use, 0, variables)
	for i := range f.routines {
		f.addRoutine(&f.routines[i])
	}
	return f
}

func (f *flow) calleesOf(r *routine) []int32 { return f.calls[r.calls.from:r.calls.to] }
func (f *flow) next() int32                  { return int32(len(f.steps)) }

func (f *flow) addRoutine(r *routine) {
	f.current = r
	r.firstStep, r.firstUse, r.calls.from = f.next(), int32(len(f.uses)), int32(len(f.calls))
	if r.Decl != nil {
		for _, param := range r.Decl.Params {
			f.uses[f.useOf(param.Symbol)].parameter = true
		}
	}
	f.addAll(r.Body)
	f.emit(step{kind: leave})
	r.calls.to = int32(len(f.calls))

	r.affectsCaller = r.affectsCaller || r.Acts || r.Recursive
	for _, variable := range r.Variables {
		r.affectsCaller = r.affectsCaller || variable.Assigned && variable.Binding != scope.Own && variable.Binding != scope.Parameter
	}
}

// useOf returns the index of the current routine's use of a name, which it adds if need be.
func (f *flow) useOf(symbol syntax.Symbol) int32 {
	if last := f.lastUse[symbol]; last < f.current.firstUse {
		f.lastUse[symbol] = int32(len(f.uses))
		f.uses = append(f.uses, use{
			symbol: symbol, routine: f.current.index, previous: last,
			first: f.next(), firstAssign: none, lastAssign: none, lastRead: none,
		})
	}
	return f.lastUse[symbol]
}
