package scope

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// Resolve finds what every call and name means. The file must be free of errors.
func Resolve(file *syntax.File) *Program {
	program := &Program{File: file, Main: &Method{Body: file.Main}, bySymbol: make([]*Method, len(file.Symbols))}
	for _, decl := range file.Methods {
		program.bySymbol[decl.Name.Symbol] = &Method{Name: file.Symbols[decl.Name.Symbol], Decl: decl, Body: decl.Body}
	}
	graph := callGraph{program: program}
	graph.visit(program.Main)
	for _, decl := range file.Methods {
		if method := program.bySymbol[decl.Name.Symbol]; method.index != 0 {
			program.Methods = append(program.Methods, method)
		}
	}
	bind(program, graph.cycles)
	return program
}

// callGraph finds the methods that can be reached, and their cycles, by Tarjan's algorithm.
type callGraph struct {
	program *Program
	visited int
	open    []*Method
	cycles  [][]*Method // callees first; a method that is not recursive is a cycle of its own
}

// visit returns the lowest index among the open methods that m can reach.
func (g *callGraph) visit(m *Method) int {
	g.visited++
	m.index = g.visited
	first := len(g.open)
	g.open = append(g.open, m)
	g.program.survey(m)
	lowest := m.index
	for _, callee := range m.Callees {
		if callee.index == 0 {
			lowest = min(lowest, g.visit(callee))
		} else if callee.Cycle == 0 {
			lowest = min(lowest, callee.index)
		}
		m.Acts = m.Acts || callee.Acts
	}
	if lowest == m.index {
		g.closeCycle(first)
	}
	return lowest
}

func (g *callGraph) closeCycle(first int) {
	cycle := g.open[first:]
	acts := slices.ContainsFunc(cycle, func(m *Method) bool { return m.Acts })
	for _, m := range cycle {
		m.Cycle, m.Acts = len(g.cycles)+1, acts
		m.Recursive = len(cycle) > 1 || slices.Contains(m.Callees, m)
	}
	before := len(g.program.CalleesFirst)
	g.program.CalleesFirst = append(g.program.CalleesFirst, cycle...)
	g.cycles, g.open = append(g.cycles, g.program.CalleesFirst[before:]), g.open[:first]
}

// survey lists what one method uses and calls.
func (p *Program) survey(m *Method) {
	if m.Decl != nil {
		for i := range m.Decl.Params {
			p.variable(m, &m.Decl.Params[i]).Binding = Parameter
		}
	}
	var visit func(syntax.Node)
	visit = func(node syntax.Node) {
		syntax.Children(node, visit)
		switch node := node.(type) {
		case *syntax.Name:
			p.variable(m, node).Read = true
		case *syntax.Assign:
			p.variable(m, &node.Target).Assigned = true
		case *syntax.Call:
			callee := p.Callee(node)
			if n := len(callee.Callers); n == 0 || callee.Callers[n-1] != m {
				callee.Callers, m.Callees = append(callee.Callers, m), append(m.Callees, callee)
			}
		default:
			m.Acts = m.Acts || syntax.IsAction(node)
		}
	}
	for _, stmt := range m.Body {
		visit(stmt)
	}
}

func (p *Program) variable(m *Method, name *syntax.Name) *Variable {
	variable := m.bySymbol[name.Symbol]
	if variable == nil {
		variable = &Variable{Name: p.File.Symbols[name.Symbol], Symbol: name.Symbol, First: name, Binding: Own}
		if m.bySymbol == nil {
			m.bySymbol = map[syntax.Symbol]*Variable{}
		}
		m.bySymbol[name.Symbol], m.Variables = variable, append(m.Variables, variable)
	}
	return variable
}
