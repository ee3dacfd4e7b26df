package codegen

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// sizes bound the Go that is generated. Go's compiler takes more than linear time and memory over one function, so
// what is too large is flattened, and flat code is cut into parts.
type sizes struct {
	whole int // the most nodes in a method or statement that is left whole
	part  int // about the most nodes in one part
	chain int // the most operators in a row, since Go's tools recurse down them
}

var usualSizes = sizes{whole: 1500, part: 3000, chain: 100}

// A variable counts as this many nodes, because it also makes each of up to 10,000 Go stack frames larger.
const variableWeight = 8

// plan is how each method and node is to be translated.
type plan struct {
	largest  sizes
	smells   bool // the program does, anywhere
	facts    map[*scope.Method]*facts
	flatNode map[syntax.Node]bool // it cannot be one Go statement or expression
	hasCall  map[syntax.Node]bool
}

type facts struct {
	flat     bool // resumable code, not a Go function
	senses   bool // it, or something that it calls, uses a sense
	shares   bool // it, or something that it calls, uses a slot
	loops    bool
	memo     bool // its answers are remembered
	valued   bool // it has a result
	mayDrown bool // recursion may make a call of it one too deep; the limit on lines keeps any other chain short enough
	counts   bool // it must know its depth, for its own sake or for what it calls
}

func newPlan(program *scope.Program, plain bool, largest sizes) plan {
	p := plan{largest: largest, facts: map[*scope.Method]*facts{}, flatNode: map[syntax.Node]bool{}, hasCall: map[syntax.Node]bool{}}
	for _, method := range program.CalleesFirst {
		p.facts[method] = &facts{}
	}
	for _, method := range program.CalleesFirst {
		size := p.survey(program, method) + variableWeight*len(method.Variables)
		if !plain && (method.Acts || size > p.largest.whole || method == program.Main) {
			p.spread(method, callers, func(f *facts) *bool { return &f.flat })
		}
		if method.Recursive {
			p.spread(method, callees, func(f *facts) *bool { return &f.mayDrown })
		}
	}
	for _, method := range program.CalleesFirst {
		if p.facts[method].mayDrown {
			p.spread(method, callers, func(f *facts) *bool { return &f.counts })
		}
		for _, stmt := range method.Body {
			p.mark(program, stmt, p.facts[method].flat)
		}
	}
	if !plain {
		p.planMemos(program)
	}
	return p
}

func callers(m *scope.Method) []*scope.Method { return m.Callers }
func callees(m *scope.Method) []*scope.Method { return m.Callees }

// spread makes a fact true of a method, and of all that can be reached from it.
func (p *plan) spread(method *scope.Method, next func(*scope.Method) []*scope.Method, fact func(*facts) *bool) {
	if known := fact(p.facts[method]); !*known {
		*known = true
		for _, other := range next(method) {
			p.spread(other, next, fact)
		}
	}
}

// survey notes what a method senses and returns, and returns its size.
func (p *plan) survey(program *scope.Program, method *scope.Method) (size int) {
	var visit func(node, parent syntax.Node)
	visit = func(node, parent syntax.Node) {
		size++
		switch node := node.(type) {
		case *syntax.Gauge, *syntax.Sensing, *syntax.Facing:
			p.spread(method, callers, func(f *facts) *bool { return &f.senses })
			if sensing, ok := node.(*syntax.Sensing); ok && sensing.Sense == syntax.Smelling {
				p.smells = true
			}
		case *syntax.Repeat, *syntax.While:
			p.facts[method].loops = true
		case *syntax.Return:
			p.facts[method].valued = p.facts[method].valued || node.Value != nil && method != program.Main
		case *syntax.Call:
			callee := p.facts[program.Callee(node)]
			callee.valued = callee.valued || isOperand(node, parent)
		}
		syntax.Children(node, func(child syntax.Node) { visit(child, node) })
	}
	for _, stmt := range method.Body {
		visit(stmt, nil)
	}
	return size
}

// isOperand reports whether a call's value is used, so that it is not a command.
func isOperand(call *syntax.Call, parent syntax.Node) bool {
	switch parent := parent.(type) {
	case nil, *syntax.If, *syntax.While:
		return false
	case *syntax.Repeat:
		return parent.Count == call
	}
	return true
}

// mark finds the nodes that hold a call, and those that must be flattened. It returns the node's size.
func (p *plan) mark(program *scope.Program, node syntax.Node, flatMethod bool) (size int) {
	flat, calls := syntax.IsAction(node), false
	if call, ok := node.(*syntax.Call); ok {
		flat, calls = p.facts[program.Callee(call)].flat, true
	}
	size = 1
	syntax.Children(node, func(child syntax.Node) {
		size += p.mark(program, child, flatMethod)
		flat, calls = flat || p.flatNode[child], calls || p.hasCall[child]
	})
	if flatMethod && (flat || size > p.largest.whole) {
		p.flatNode[node] = true
	}
	if calls {
		p.hasCall[node] = true
	}
	return size
}

// terminates reports whether control never leaves the end of stmts, as Go judges that.
func terminates(stmts []syntax.Stmt) bool {
	return slices.ContainsFunc(stmts, func(stmt syntax.Stmt) bool {
		switch stmt := stmt.(type) {
		case *syntax.Return:
			return true
		case *syntax.If:
			return stmt.Else != nil && terminates(stmt.Else.Stmts) &&
				!slices.ContainsFunc(stmt.Branches, func(b syntax.Branch) bool { return !terminates(b.Body.Stmts) })
		}
		return false
	})
}
