// Package testprog makes random, valid RoboTalk programs for tests. They lean on what is hard to compile: recursion,
// shared variables, calls that act inside expressions and conditions, and names that mean something in Go.
package testprog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

var (
	names = strings.Fields("x y n total r s main robot func range init int32 len nil runtime talk Next Start Close Depth " +
		"PC Result Move Bot layout größe holding fuel x_ goto true max b Source")
	things     = strings.Fields("FUEL ARMOR ZAP_GUN WALL ENEMY")
	directions = strings.Fields("north east south west left right around")
	comments   = []string{"// note", "# note", "/* note */", "//go:build ignore", "//line x.go:1", "// /* \"`"}
)

// Generate returns the program that a seed names.
func Generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	g.variables = g.someNames(2 + g.IntN(5))
	for _, name := range g.someNames(g.IntN(7)) {
		g.methods = append(g.methods, method{name: name, params: g.some(g.variables, g.IntN(3)), acts: g.chance(60), recursive: g.chance(35)})
	}
	g.current = -1
	for _, variable := range g.some(g.variables, g.IntN(3)) {
		g.line("%s = %d", variable, g.IntN(9))
	}
	g.commands(2, 2)
	g.line("repeat %d {", 2+g.IntN(12))
	g.commands(2+g.IntN(4), 2)
	g.line("}")
	for _, variable := range g.some(g.variables, 3) {
		g.line("move %s", variable) // the trace shows the number
	}
	for g.current = range g.methods {
		g.define(g.methods[g.current])
	}
	return g.out.String()
}

type method struct {
	name      string
	params    []string
	acts      bool
	recursive bool // its first parameter is then fuel, which every call that could recur lessens
}

type generator struct {
	*rand.Rand
	out       strings.Builder
	variables []string
	methods   []method
	current   int // or -1 in the main program
}

func (g *generator) chance(percent int) bool      { return g.IntN(100) < percent }
func (g *generator) pick(words []string) string   { return words[g.IntN(len(words))] }
func (g *generator) someNames(count int) []string { return g.some(names, count) }
func (g *generator) oneOf(words string) string    { return g.pick(strings.Fields(words)) }

func (g *generator) some(words []string, count int) []string {
	words = slices.Clone(words)
	g.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words[:min(count, len(words))]
}

func (g *generator) line(format string, args ...any) {
	fmt.Fprintf(&g.out, format, args...)
	if g.chance(5) {
		g.out.WriteString(" " + g.pick(comments))
	}
	g.out.WriteString("\n")
}

func (g *generator) define(m method) {
	params := m.params
	if m.recursive {
		params = append([]string{"spare"}, params...)
	}
	g.line("define %s %s", m.name, strings.Join(params, g.pick([]string{" ", ", "})))
	if m.recursive && g.chance(95) {
		g.line("if spare <= 0 {\nreturn %s\n}", g.factor(0))
	}
	g.commands(1+g.IntN(4), 2)
	if g.chance(70) {
		g.line("return %s", g.expr(2))
	}
	g.line("end")
}

func (g *generator) commands(count, depth int) {
	for range count {
		g.command(depth)
	}
}

func (g *generator) block(depth int, format string, args ...any) {
	g.line(format+" {", args...)
	g.commands(g.IntN(4), depth-1)
	g.line("}")
}

func (g *generator) command(depth int) {
	switch roll := g.IntN(100); {
	case roll < 30 && (g.current < 0 || g.methods[g.current].acts):
		g.action()
	case roll < 45:
		if call := g.call(2); call != "" {
			g.line("%s", call)
		}
	case roll < 70 || depth == 0:
		g.line("%s = %s", g.pick(g.variables), g.expr(2))
	case roll < 85:
		g.block(depth, "if %s", g.cond(2))
		for g.chance(25) {
			g.block(depth, "else if %s", g.cond(2))
		}
		if g.chance(50) {
			g.block(depth, "else")
		}
	case roll < 92:
		g.block(depth, "repeat (%s) %% 4", g.expr(1))
	case roll < 96:
		counter := g.pick(g.variables)
		g.line("while %s %% 4 != 0 and %s {\n%[1]s = %[1]s + 1", counter, g.cond(1))
		g.commands(g.IntN(3), depth-1)
		g.line("}")
	case g.current >= 0 || g.chance(10):
		g.line("return %s", g.pick([]string{"", g.expr(1)}))
	}
}

func (g *generator) action() {
	switch roll := g.IntN(10); {
	case roll < 5:
		g.line("move %s", g.expr(2))
	case roll < 7:
		g.line("turn %s", g.pick(directions))
	case roll < 9:
		g.line("%s %s", g.oneOf("take take drop"), g.pick(things))
	default:
		g.line("zap")
	}
}

// call returns a call that will usually end, or "".
func (g *generator) call(depth int) string {
	if len(g.methods) == 0 {
		return ""
	}
	index := g.IntN(len(g.methods))
	callee, hasSpare := g.methods[index], g.current >= 0 && g.methods[g.current].recursive
	if index <= g.current && (!hasSpare || !callee.recursive) || g.current >= 0 && callee.acts && !g.methods[g.current].acts {
		return ""
	}
	var args []string
	if callee.recursive && hasSpare {
		args = append(args, "spare - 1")
	} else if callee.recursive {
		args = append(args, g.oneOf("1 2 3 3 distance%4"))
	}
	for range callee.params {
		args = append(args, g.expr(depth-1))
	}
	return callee.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *generator) expr(depth int) string {
	expr := g.factor(depth)
	for g.chance(35) {
		operator, operand := g.oneOf("+ + - * / %"), g.factor(depth)
		if (operator == "/" || operator == "%") && g.chance(95) {
			operand = g.pick([]string{"3", "-1", "distance", "(" + operand + " * 2 + 1)"})
		}
		expr += " " + operator + " " + operand
	}
	return expr
}

func (g *generator) factor(depth int) string {
	switch roll := g.IntN(100); {
	case roll < 25 && depth > 0:
		if call := g.call(depth); call != "" {
			return call
		}
	case roll < 32 && depth > 0:
		return "(" + g.expr(depth-1) + ")"
	case roll < 38:
		return g.oneOf("- - +") + g.factor(depth-1)
	case roll < 50:
		return g.oneOf("distance row column")
	case roll < 68:
		return g.oneOf("0 1 1 2 3 7 010 65536 2147483647")
	}
	return g.pick(g.variables)
}

func (g *generator) cond(depth int) string {
	switch roll := g.IntN(100); {
	case roll < 30 && depth > 0:
		return g.cond(depth-1) + " " + g.oneOf("and or") + " " + g.cond(depth-1)
	case roll < 38 && depth > 0:
		return g.pick([]string{"not ", ""}) + "(" + g.cond(depth) + ")"
	case roll < 45:
		return "not " + g.cond(depth-1)
	case roll < 55:
		return g.oneOf("seeing smelling holding") + " " + g.pick(things)
	case roll < 60:
		return "facing " + g.pick(directions)
	}
	return g.expr(1) + " " + g.oneOf("< <= = == != >= >") + " " + g.expr(1)
}
