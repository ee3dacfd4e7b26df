package scope

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// flow walks one method in the order of evaluation, knowing which names exist at each call.
type flow struct {
	*binder
	possibly  nameSet
	certainly nameSet
	made      []int32 // the names added to certainly, to be taken back after code that may not run
	exposed   nameSet
	inLoop    bool
}

// followCalls tells each method that m calls what exists by then. It returns the names that those calls may find.
func (b *binder) followCalls(m *Method) nameSet {
	f := flow{binder: b, exposed: b.newSet()}
	if len(m.Callees) > 0 {
		f.possibly, f.certainly = b.copyOf(b.entries[m.Cycle].possibly), b.copyOf(b.entries[m.Cycle].certainly)
		for _, param := range m.Params() {
			f.use(param.Symbol)
		}
		f.block(m.Body)
		b.release(f.possibly, f.certainly)
	}
	return f.exposed
}

func (f *flow) use(symbol syntax.Symbol) {
	if name := f.number[symbol]; name >= 0 && !f.certainly.has(name) {
		f.possibly.add(name)
		f.certainly.add(name)
		f.made = append(f.made, name)
	}
}

func (f *flow) forgetSince(mark int) {
	for _, name := range f.made[mark:] {
		f.certainly.remove(name)
	}
	f.made = f.made[:mark]
}

func (f *flow) block(stmts []syntax.Stmt) {
	for _, stmt := range stmts {
		f.visit(stmt)
	}
}

func (f *flow) visit(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.Name:
		f.use(node.Symbol)
	case *syntax.Assign:
		f.visit(node.Value)
		f.use(node.Target.Symbol)
	case *syntax.Call:
		syntax.Children(node, f.visit)
		f.call(&f.entries[f.program.Callee(node).Cycle])
	case *syntax.Repeat:
		f.visit(node.Count)
		f.loop(node, nil, node.Body)
	case *syntax.While:
		f.loop(node, node.Cond, node.Body)
	case *syntax.If:
		f.choice(node)
	case *syntax.Logic:
		f.visit(node.Terms[0])
		mark := len(f.made)
		for _, term := range node.Terms[1:] {
			f.visit(term)
		}
		f.forgetSince(mark)
	default:
		syntax.Children(node, f.visit)
	}
}

func (f *flow) call(callee *entry) {
	f.exposed.addCommon(f.possibly, callee.needs)
	if callee.certainly == nil {
		callee.possibly, callee.certainly = f.copyOf(f.possibly), f.copyOf(f.certainly)
		return
	}
	callee.possibly.unite(f.possibly)
	callee.certainly.intersect(f.certainly)
}

func (f *flow) loop(loop syntax.Stmt, cond syntax.Cond, body syntax.Block) {
	if !f.inLoop { // whatever one round uses may exist in the next
		f.inLoop = true
		defer func() { f.inLoop = false }()
		syntax.Inspect(loop, func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.Name:
				f.possibly.add(f.number[node.Symbol])
			case *syntax.Assign:
				f.possibly.add(f.number[node.Target.Symbol])
			}
			return true
		})
	}
	if cond != nil {
		f.visit(cond)
	}
	mark := len(f.made)
	f.block(body.Stmts)
	f.forgetSince(mark)
}

// choice keeps as certain what the first condition uses, and what every branch does.
func (f *flow) choice(node *syntax.If) {
	var common []int32
	start := 0
	arm := func(body syntax.Block, first bool) {
		mark := len(f.made)
		f.block(body.Stmts)
		if first {
			start, common = mark, slices.Clone(f.made[mark:])
		}
		common = slices.DeleteFunc(common, func(name int32) bool { return !f.certainly.has(name) })
		f.forgetSince(mark)
	}
	for i, branch := range node.Branches {
		f.visit(branch.Cond)
		arm(branch.Body, i == 0)
	}
	if node.Else == nil {
		f.forgetSince(start)
		return
	}
	arm(*node.Else, false)
	f.forgetSince(start)
	for _, name := range common {
		f.certainly.add(name)
	}
	f.made = append(f.made, common...)
}
