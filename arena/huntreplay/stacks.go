package huntreplay

import (
	"encoding/binary"
	"iter"

	"github.com/robotalk/robotalk/runtime"
)

// Stacks is one robot's calls and variables, at each of its turns.
type Stacks struct {
	Names  []string `json:"names,omitempty"` // of the variables; each has a cell
	Scopes []Scope  `json:"scopes,omitempty"`
	Calls  Calls    `json:"calls"`

	Call   []int32 `json:"call,omitempty"`  // by turn: the innermost of Calls, from 1, or 0 if the stack was not recorded
	Depth  []int32 `json:"depth,omitempty"` // by turn: how many calls were in progress, recorded or not
	Values Changes `json:"values"`
}

// Scope is a method, and the variables that a call of it has.
type Scope struct {
	Method string  `json:"method"`
	Gaps   []int32 `json:"gaps,omitempty"` // from the previous variable's cell, or from cell 0, to each one's
	More   int     `json:"more,omitempty"` // how many were left out
}

// cells yields each variable's place in the scope, and its cell.
func (s *Scope) cells() iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		cell := int32(0)
		for i, gap := range s.Gaps {
			if cell += gap; !yield(i, cell) {
				return
			}
		}
	}
}

// Calls is each distinct call that was in progress, with an element for it in each list.
type Calls struct {
	Back  []int32 `json:"back,omitempty"` // how far back in the lists its caller is; 0 for none
	Scope []int32 `json:"scope,omitempty"`
	Line  []int32 `json:"line,omitempty"` // that it had reached
}

// caller returns the call that made another, or 0. Both count from 1.
func (c *Calls) caller(call int32) int32 {
	if c.Back[call-1] == 0 {
		return 0
	}
	return call - c.Back[call-1]
}

// The most that is recorded of one stack.
const (
	maxFrames           = 16
	maxVariablesInFrame = 500
)

// allowance keeps a cost in step with the number of turns. While one is overdrawn, turns go without their stacks.
type allowance struct{ left, perTurn int }

// variable is the same from one turn to the next if it has the same name, in the same method, at the same level.
type variable struct {
	level        int
	method, name string
}

type callKey struct{ caller, scope, line int32 }

type stackRecorder struct {
	Stacks
	robot     runtime.Inspector
	variables table[variable]
	scopes    table[string]
	calls     table[callKey]
	values    []int32
	previous  [maxFrames]int32 // the Scope at each level, from 1, when it was last seen

	reading allowance // of calls and variables, which takes time
	writing allowance // of numbers, which takes room
}

func newStackRecorder(robot runtime.Inspector) *stackRecorder {
	return &stackRecorder{robot: robot, reading: allowance{10_000_000, 200}, writing: allowance{30_000, 6}}
}

func (s *stackRecorder) record(action runtime.Kind) {
	s.Values.begin()
	s.reading.left += s.reading.perTurn
	s.writing.left += s.writing.perTurn
	var call, depth int32
	if action != runtime.KindFinish && action != runtime.KindFault && s.reading.left > 0 && s.writing.left > 0 {
		written := len(s.Values.Deltas) + len(s.calls.list)
		call, depth = s.recordStack()
		s.writing.left -= len(s.Values.Deltas) + len(s.calls.list) - written
	}
	s.Call, s.Depth = append(s.Call, call), append(s.Depth, depth)
}

func (s *stackRecorder) recordStack() (call, depth int32) {
	frames, calls := s.robot.Stack(maxFrames)
	s.reading.left -= calls
	for level := range min(len(frames), maxFrames) {
		frame := frames[len(frames)-1-level]
		s.reading.left -= len(frame.Variables)
		scope := s.scopeOf(level, frame)
		for i, cell := range s.Scopes[scope].cells() {
			s.Values.set(s.values, int(cell), frame.Variables[i].Value)
		}
		call = 1 + s.calls.index(callKey{call, scope, int32(frame.Line)})
	}
	return call, int32(calls)
}

func (s *stackRecorder) scopeOf(level int, frame runtime.Frame) int32 {
	kept := frame.Variables[:min(len(frame.Variables), maxVariablesInFrame)]
	scope := Scope{Method: frame.Method, More: len(frame.Variables) - len(kept)}
	if index := s.previous[level] - 1; index >= 0 && s.describes(&s.Scopes[index], frame) {
		return index
	}
	key, last := binary.AppendUvarint(append([]byte(scope.Method), 0), uint64(scope.More)), int32(0)
	for _, v := range kept {
		cell := s.variables.index(variable{level, frame.Method, v.Name})
		if int(cell) == len(s.values) {
			s.values = append(s.values, 0)
		}
		scope.Gaps, key, last = append(scope.Gaps, cell-last), binary.AppendUvarint(key, uint64(cell)), cell
	}
	index := s.scopes.index(string(key))
	if int(index) == len(s.Scopes) {
		s.Scopes = append(s.Scopes, scope)
		s.writing.left -= len(key)
	}
	s.previous[level] = index + 1
	return index
}

func (s *stackRecorder) describes(scope *Scope, frame runtime.Frame) bool {
	if scope.Method != frame.Method || len(scope.Gaps)+scope.More != len(frame.Variables) {
		return false
	}
	for i, cell := range scope.cells() {
		if s.variables.list[cell].name != frame.Variables[i].Name {
			return false
		}
	}
	return true
}

func (s *stackRecorder) finish() *Stacks {
	for _, v := range s.variables.list {
		s.Names = append(s.Names, v.name)
	}
	for i, call := range s.calls.list {
		back := int32(0)
		if call.caller > 0 {
			back = int32(i+1) - call.caller
		}
		s.Calls = Calls{append(s.Calls.Back, back), append(s.Calls.Scope, call.scope), append(s.Calls.Line, call.line)}
	}
	return &s.Stacks
}
