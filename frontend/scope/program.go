// Package scope settles RoboTalk's dynamic scope at compile time, as far as the call graph allows.
//
// A name that a method uses either is its own or belongs to a caller. Where no other method can reach a method's own
// variable it is Private. All other uses of a name share one Slot, which always holds the topmost variable of that
// name, or 0 if there is none; whoever owns the variable puts the slot back on return.
package scope

import "github.com/robotalk/robotalk/frontend/syntax"

// Program is a file with its calls and variables resolved.
type Program struct {
	File    *syntax.File
	Main    *Method
	Methods []*Method // those that Main can reach, in source order, without Main
	Slots   []*Slot

	// CalleesFirst is Main and Methods, each after all that it calls, except within a cycle.
	CalleesFirst []*Method

	bySymbol []*Method
}

// Callee returns the method that call calls.
func (p *Program) Callee(call *syntax.Call) *Method { return p.bySymbol[call.Method.Symbol] }

// Method is a method, or the main program.
type Method struct {
	Name      string         // "" for the main program
	Decl      *syntax.Method // nil for the main program
	Body      []syntax.Stmt
	Variables []*Variable // the parameters, then other names in order of first use
	Callees   []*Method   // each once
	Callers   []*Method   // each once

	Acts      bool // it, or something that it calls, has an action
	Cycle     int  // equal for methods that can call each other
	Recursive bool // it can call itself, directly or not

	index    int
	bySymbol map[syntax.Symbol]*Variable
}

// Variable returns what a name used in m means there, or nil if m does not use it.
func (m *Method) Variable(symbol syntax.Symbol) *Variable { return m.bySymbol[symbol] }

// Params returns the variables that are m's parameters.
func (m *Method) Params() []*Variable {
	if m.Decl == nil {
		return nil
	}
	return m.Variables[:len(m.Decl.Params)]
}

// Variable is one name as one method uses it.
type Variable struct {
	Name     string
	Symbol   syntax.Symbol
	First    *syntax.Name // the parameter, or else the first use to be evaluated
	Binding  Binding
	Slot     *Slot // nil if the variable is private: no other call can see it
	Read     bool  // by this method
	Assigned bool  // by this method
	Exposed  bool  // something that this method calls may use it
}

// Binding says whose variable a name is, in one method.
type Binding uint8

// The bindings.
const (
	Parameter Binding = iota
	Own               // no caller can have the name, so the method creates it
	Inherited         // some caller always has the name
	Undecided         // it depends on the caller, or on what the caller has done
)

// Slot is the one place for a name that calls share.
type Slot struct {
	Name     string
	Dynamic  bool // some use is Undecided, so whether the name exists is tracked at run time
	Assigned bool // by some method other than the main program
}
