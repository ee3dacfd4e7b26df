// Package syntax turns RoboTalk text into a tree.
package syntax

import "github.com/robotalk/robotalk/internal/diag"

// File is a parsed program.
type File struct {
	Source  *diag.Source
	Main    []Stmt    // the commands outside any method
	Methods []*Method // in source order
	Symbols []string  // the spelling of each Symbol
}

// Symbol numbers the distinct names of a file from 0, so that later stages index slices and hash no strings.
type Symbol int32

// Node is any part of the tree.
type Node interface{ Extent() diag.Span }

// Stmt is a command.
type Stmt interface {
	Node
	stmt()
}

// Expr is whatever has a number as its value.
type Expr interface {
	Node
	expr()
}

// Cond is whatever is true or false.
type Cond interface {
	Node
	cond()
}

// Method is a definition, from "define" to "end".
type Method struct {
	diag.Span
	Name   Name
	Params []Name
	Body   []Stmt
}

// Block is commands in braces.
type Block struct {
	diag.Span
	Stmts []Stmt
}

// The commands. A Call is one too.
type (
	// Move is "move Squares".
	Move struct {
		diag.Span
		Squares Expr
	}
	// Turn is "turn Direction".
	Turn struct {
		diag.Span
		Direction Direction
	}
	// Take is "take Thing".
	Take struct {
		diag.Span
		Thing Thing
	}
	// Drop is "drop Thing".
	Drop struct {
		diag.Span
		Thing Thing
	}
	// Zap is "zap".
	Zap struct{ diag.Span }
	// Repeat is "repeat Count Body".
	Repeat struct {
		diag.Span
		Count Expr
		Body  Block
	}
	// While is "while Cond Body".
	While struct {
		diag.Span
		Cond Cond
		Body Block
	}
	// If is an "if" with all of its "else if"s, flat so that a long chain is not deep.
	If struct {
		diag.Span
		Branches []Branch
		Else     *Block // or nil
	}
	// Return is "return Value".
	Return struct {
		diag.Span
		Value Expr // or nil
	}
	// Assign is "Target = Value".
	Assign struct {
		diag.Span
		Target Name
		Value  Expr
	}
)

// Branch is one condition of an If, and what it guards.
type Branch struct {
	Cond Cond
	Body Block
}

// The expressions.
type (
	// Number is a literal.
	Number struct {
		diag.Span
		Value int32
	}
	// Name is a variable's or a method's name. As an expression it reads the variable.
	Name struct {
		diag.Span
		Symbol Symbol
	}
	// Call is "Method(Args)", as an expression or as a command.
	Call struct {
		diag.Span
		Method Name
		Args   []Expr
	}
	// Gauge is "distance", "row" or "column".
	Gauge struct {
		diag.Span
		Kind GaugeKind
	}
	// Signed is an operand behind Plus or Minus.
	Signed struct {
		diag.Span
		Sign    Operator
		Operand Expr
	}
	// Chain is operands joined by operators of one precedence, flat so that a long sum is not deep.
	Chain struct {
		diag.Span
		First Expr
		Rest  []Link // at least one
	}
	// Paren is an expression in parentheses.
	Paren struct {
		diag.Span
		Inner Expr
	}
)

// Link is one operator of a Chain and the operand on its right.
type Link struct {
	Operator Operator
	At       diag.Pos // of the operator
	Operand  Expr
}

// The conditions.
type (
	// Compare is "Left Operator Right".
	Compare struct {
		diag.Span
		Left     Expr
		Operator Operator
		Right    Expr
	}
	// Logic is two or more conditions, all joined by And or all by Or.
	Logic struct {
		diag.Span
		Operator Operator
		Terms    []Cond
	}
	// Not is "not Operand".
	Not struct {
		diag.Span
		Operand Cond
	}
	// Sensing is "seeing", "smelling" or "holding" a Thing.
	Sensing struct {
		diag.Span
		Sense Sense
		Thing Thing
	}
	// Facing is "facing Direction".
	Facing struct {
		diag.Span
		Direction Direction
	}
	// Group is a condition in parentheses.
	Group struct {
		diag.Span
		Inner Cond
	}
)

func (*Move) stmt()   {}
func (*Turn) stmt()   {}
func (*Take) stmt()   {}
func (*Drop) stmt()   {}
func (*Zap) stmt()    {}
func (*Repeat) stmt() {}
func (*While) stmt()  {}
func (*If) stmt()     {}
func (*Return) stmt() {}
func (*Assign) stmt() {}
func (*Call) stmt()   {}

func (*Number) expr() {}
func (*Name) expr()   {}
func (*Call) expr()   {}
func (*Gauge) expr()  {}
func (*Signed) expr() {}
func (*Chain) expr()  {}
func (*Paren) expr()  {}

func (*Compare) cond() {}
func (*Logic) cond()   {}
func (*Not) cond()     {}
func (*Sensing) cond() {}
func (*Facing) cond()  {}
func (*Group) cond()   {}
