package lint

import "github.com/robotalk/robotalk/frontend/syntax"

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
	if index := f.lastUse[node.Target.Symbol]; index >= f.current.firstUse {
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
	u.lastAssign = f.emit(step{kind: assign, target: index, at: node.Start, end: node.End, value: kindOf(node.Value)})
	if u.firstAssign == none {
		u.firstAssign = u.lastAssign
	}
}

func kindOf(value syntax.Expr) valueKind {
	switch number, ok := constant(value); {
	case !ok:
		return computed
	case number > 0:
		return positiveConstant
	default:
		return placeholder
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
