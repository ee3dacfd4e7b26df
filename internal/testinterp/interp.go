// Package testinterp runs RoboTalk in the most direct way, with a table of variables for each call.
// Tests hold generated code against it, and benchmarks use it as their baseline. The product never does.
package testinterp

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	fullBudget = 1_000_000
	refund     = 25_000
	deepest    = 10_000
)

// Robot is an interpreted program. It is a runtime.Robot, Closer and Inspector.
type Robot struct {
	runtime.Robot
	file  *syntax.File
	bot   *runtime.Bot
	calls []*call
	// holders has, for each name, the calls whose tables have it; the last is the topmost.
	holders [][]*call
	steps   int
}

type call struct {
	method string
	line   int
	table  map[syntax.Symbol]int32
}

// New returns a robot that runs file.
func New(file *syntax.File) *Robot {
	r := &Robot{file: file, steps: fullBudget, holders: make([][]*call, len(file.Symbols))}
	r.Robot = runtime.Script(func(bot *runtime.Bot) {
		r.bot, r.calls = bot, []*call{{table: map[syntax.Symbol]int32{}}}
		r.run(file.Main)
	})
	return r
}

// Close ends the program wherever it stands.
func (r *Robot) Close() { r.Robot.(runtime.Closer).Close() }

// Stack returns the calls in progress, with only the variables that exist.
func (r *Robot) Stack(limit int) (frames []runtime.Frame, depth int) {
	shown := append([]*call{r.calls[0]}, r.calls[max(1, len(r.calls)-limit+1):]...)
	for _, call := range slices.Backward(shown) {
		frame := runtime.Frame{Method: call.method, Line: call.line}
		for symbol, value := range call.table {
			frame.Variables = append(frame.Variables, runtime.Variable{Name: r.file.Symbols[symbol], Value: value})
		}
		frames = append(frames, frame)
	}
	return frames, len(r.calls)
}

func (r *Robot) top() *call                { return r.calls[len(r.calls)-1] }
func (r *Robot) line(node syntax.Node) int { return r.file.Source.Line(node.Extent().Start) }

func (r *Robot) create(name syntax.Symbol, value int32) {
	r.top().table[name], r.holders[name] = value, append(r.holders[name], r.top())
}

func (r *Robot) tableOf(name syntax.Symbol) map[syntax.Symbol]int32 {
	if len(r.holders[name]) == 0 {
		r.create(name, 0)
	}
	return r.holders[name][len(r.holders[name])-1].table
}

func (r *Robot) step(node syntax.Node) {
	if r.steps == 0 {
		panic(&fault.Fault{Cause: fault.Steps, Line: r.line(node)})
	}
	r.steps--
}

func (r *Robot) act(node syntax.Node, action runtime.Action) {
	r.top().line = r.line(node)
	action.Line = int32(r.top().line)
	r.bot.Do(action)
	r.steps = min(fullBudget, r.steps+refund)
}

// run carries out commands until they end or one returns.
func (r *Robot) run(stmts []syntax.Stmt) (value int32, returned bool) {
	for i := 0; i < len(stmts) && !returned; i++ {
		switch stmt := stmts[i].(type) {
		case *syntax.Move:
			r.act(stmt, runtime.Move(int(r.value(stmt.Squares))))
		case *syntax.Turn:
			r.act(stmt, runtime.Turn(runtime.Direction(stmt.Direction)))
		case *syntax.Take:
			r.act(stmt, runtime.Take(runtime.Thing(stmt.Thing)))
		case *syntax.Drop:
			r.act(stmt, runtime.Drop(runtime.Thing(stmt.Thing)))
		case *syntax.Zap:
			r.act(stmt, runtime.Zap())
		case *syntax.Assign:
			assigned := r.value(stmt.Value)
			r.tableOf(stmt.Target.Symbol)[stmt.Target.Symbol] = assigned
		case *syntax.Call:
			r.call(stmt)
		case *syntax.Repeat:
			for left := r.value(stmt.Count); left > 0 && !returned; left-- {
				r.step(stmt)
				value, returned = r.run(stmt.Body.Stmts)
			}
		case *syntax.While:
			for !returned && r.holds(stmt.Cond) {
				r.step(stmt)
				value, returned = r.run(stmt.Body.Stmts)
			}
		case *syntax.If:
			if chosen := slices.IndexFunc(stmt.Branches, func(b syntax.Branch) bool { return r.holds(b.Cond) }); chosen >= 0 {
				value, returned = r.run(stmt.Branches[chosen].Body.Stmts)
			} else if stmt.Else != nil {
				value, returned = r.run(stmt.Else.Stmts)
			}
		case *syntax.Return:
			if returned = true; stmt.Value != nil {
				value = r.value(stmt.Value)
			}
		}
	}
	return value, returned
}

func (r *Robot) call(node *syntax.Call) int32 {
	var args []int32
	for _, arg := range node.Args {
		args = append(args, r.value(arg))
	}
	if r.step(node); len(r.calls)-1 == deepest {
		panic(&fault.Fault{Cause: fault.Depth, Line: r.line(node)})
	}
	method := r.file.Methods[slices.IndexFunc(r.file.Methods, func(m *syntax.Method) bool { return m.Name.Symbol == node.Method.Symbol })]
	r.top().line = r.line(node)
	r.calls = append(r.calls, &call{method: r.file.Symbols[method.Name.Symbol], table: map[syntax.Symbol]int32{}})
	for i, param := range method.Params {
		r.create(param.Symbol, args[i])
	}
	value, _ := r.run(method.Body)
	for name := range r.top().table {
		r.holders[name] = r.holders[name][:len(r.holders[name])-1]
	}
	r.calls = r.calls[:len(r.calls)-1]
	return value
}
