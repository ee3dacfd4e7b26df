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
	index              int32
	steps, uses, calls struct{ from, to int32 }
	affectsCaller      bool // it may act, or assign a caller's variable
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
	target int32 // the use, the routine called, or the step to go to
	loop   int32
	at     diag.Pos
	value  syntax.Expr // of an assignment
}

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

func newFlow(program *scope.Program) *flow {
	symbols := len(program.File.Symbols)
	f := &flow{
		routines:  make([]routine, len(program.CalleesFirst)),
		routineOf: make([]*routine, symbols),
		steps:     make([]step, 0, 3*program.File.Source.LineCount()/2),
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
	r.steps.from, r.uses.from, r.calls.from = f.next(), int32(len(f.uses)), int32(len(f.calls))
	if r.Decl != nil {
		for _, param := range r.Decl.Params {
			f.uses[f.useOf(param.Symbol)].parameter = true
		}
	}
	f.addAll(r.Body)
	f.emit(step{kind: leave})
	r.steps.to, r.uses.to, r.calls.to = f.next(), int32(len(f.uses)), int32(len(f.calls))

	r.affectsCaller = r.affectsCaller || r.Acts || r.Recursive
	for _, variable := range r.Variables {
		r.affectsCaller = r.affectsCaller || variable.Assigned && variable.Binding != scope.Own && variable.Binding != scope.Parameter
	}
}

// useOf returns the index of the current routine's use of a name, which it adds if need be.
func (f *flow) useOf(symbol syntax.Symbol) int32 {
	if last := f.lastUse[symbol]; last < f.current.uses.from {
		f.lastUse[symbol] = int32(len(f.uses))
		f.uses = append(f.uses, use{
			symbol: symbol, routine: f.current.index, previous: last,
			first: f.next(), firstAssign: none, lastAssign: none, lastRead: none,
		})
	}
	return f.lastUse[symbol]
}

func (f *flow) emit(s step) int32 {
	s.loop = f.loop
	f.steps = append(f.steps, s)
	return f.next() - 1
}

// land makes an earlier fork or jump lead to the next step.
func (f *flow) land(from int32) { f.steps[from].target = f.next() }

func (f *flow) addAll(stmts []syntax.Stmt) {
	for _, stmt := range stmts {
		f.add(stmt)
	}
}

func (f *flow) addBlock(block *syntax.Block) {
	f.depth++
	f.addAll(block.Stmts)
	f.depth--
}

func (f *flow) add(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.Name:
		index := f.useOf(node.Symbol)
		f.uses[index].lastRead = f.emit(step{kind: read, target: index, at: node.Start})
	case *syntax.Assign:
		f.addAssign(node)
	case *syntax.Call:
		syntax.Children(node, f.add)
		callee := f.routineOf[node.Method.Symbol]
		f.calls = append(f.calls, callee.index)
		f.current.affectsCaller = f.current.affectsCaller || callee.affectsCaller
		f.emit(step{kind: call, target: callee.index, at: node.Start})
	case *syntax.Return:
		syntax.Children(node, f.add)
		f.emit(step{kind: leave})
	case *syntax.Repeat:
		f.add(node.Count)
		f.addLoop(nil, &node.Body)
	case *syntax.While:
		f.addLoop(node.Cond, &node.Body)
	case *syntax.If:
		f.addIf(node)
	default:
		syntax.Children(node, f.add)
	}
}

func (f *flow) addAssign(node *syntax.Assign) {
	start, lastRead := f.next(), int32(none)
	if index := f.lastUse[node.Target.Symbol]; index >= f.current.uses.from {
		lastRead = f.uses[index].lastRead
	}
	f.add(node.Value)
	index := f.useOf(node.Target.Symbol)
	u := &f.uses[index]
	if u.lastRead >= start {
		u.lastRead = lastRead
		u.stepped = u.stepped || f.loop != none
		u.bumped = u.bumped || f.depth == 0
	}
	u.lastAssign = f.emit(step{kind: assign, target: index, at: node.Start, value: node.Value})
	if u.firstAssign == none {
		u.firstAssign = u.lastAssign
	}
}

func (f *flow) addLoop(cond syntax.Cond, body *syntax.Block) {
	outer, head := f.loop, f.next()
	f.loop = head
	if cond != nil {
		f.add(cond)
	}
	for _, s := range f.steps[head:] {
		if s.kind == read {
			f.uses[s.target].tested = true
		}
	}
	exit := f.emit(step{kind: fork})
	f.addBlock(body)
	f.emit(step{kind: jump, target: head})
	f.land(exit)
	f.loop = outer
}

func (f *flow) addIf(node *syntax.If) {
	exits := int32(none) // a list through the jumps' targets
	for i := range node.Branches {
		f.add(node.Branches[i].Cond)
		skip := f.emit(step{kind: fork})
		f.addBlock(&node.Branches[i].Body)
		if node.Else != nil || i < len(node.Branches)-1 {
			exits = f.emit(step{kind: jump, target: exits})
		}
		f.land(skip)
	}
	if node.Else != nil {
		f.addBlock(node.Else)
	}
	for exits != none {
		earlier := f.steps[exits].target
		f.land(exits)
		exits = earlier
	}
}
