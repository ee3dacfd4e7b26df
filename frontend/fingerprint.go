package frontend

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// Fingerprint returns a hash that is equal for programs that differ only in layout, comments, names, the order of their
// methods, methods that are never called, or spellings that mean the same, such as "==" and needless parentheses.
// The file must have compiled.
func Fingerprint(file *syntax.File) string {
	f := fingerprinter{
		declared:  make([]*syntax.Method, len(file.Symbols)),
		methods:   make([]int32, len(file.Symbols)),
		variables: make([]int32, len(file.Symbols)),
	}
	for _, method := range file.Methods {
		f.declared[method.Name.Symbol] = method
	}
	f.block(file.Main)
	for len(f.pending) > 0 {
		method := f.pending[0]
		f.pending = f.pending[1:]
		for _, param := range method.Params {
			f.variable(param.Symbol)
		}
		f.block(method.Body)
	}
	sum := sha256.Sum256(f.code)
	return hex.EncodeToString(sum[:])
}

// fingerprinter writes a program in postfix form, with its names numbered in order of first use.
type fingerprinter struct {
	code                       []byte
	declared                   []*syntax.Method // by Symbol
	pending                    []*syntax.Method // called but not yet written, in order of first call
	methods                    []int32          // by Symbol: the number, from 1
	variables                  []int32          // likewise
	methodCount, variableCount int32
}

func (f *fingerprinter) emit(tag byte, value int32) {
	f.code = binary.AppendVarint(append(f.code, tag), int64(value))
}

func (f *fingerprinter) variable(symbol syntax.Symbol) {
	if f.variables[symbol] == 0 {
		f.variableCount++
		f.variables[symbol] = f.variableCount
	}
	f.emit('v', f.variables[symbol])
}

func (f *fingerprinter) block(stmts []syntax.Stmt) {
	f.emit('{', 0)
	for _, stmt := range stmts {
		f.stmt(stmt)
		f.emit(';', 0)
	}
	f.emit('}', 0)
}

func (f *fingerprinter) stmt(stmt syntax.Stmt) {
	switch stmt := stmt.(type) {
	case *syntax.Move:
		f.value(stmt.Squares)
		f.emit('M', 0)
	case *syntax.Turn:
		f.emit('T', int32(stmt.Direction))
	case *syntax.Take:
		f.emit('K', int32(stmt.Thing))
	case *syntax.Drop:
		f.emit('D', int32(stmt.Thing))
	case *syntax.Zap:
		f.emit('Z', 0)
	case *syntax.Repeat:
		f.value(stmt.Count)
		f.emit('R', 0)
		f.block(stmt.Body.Stmts)
	case *syntax.While:
		f.value(stmt.Cond)
		f.emit('W', 0)
		f.block(stmt.Body.Stmts)
	case *syntax.If:
		f.branches(stmt)
	case *syntax.Return:
		if stmt.Value == nil {
			f.emit('n', 0)
		} else {
			f.value(stmt.Value)
		}
		f.emit('X', 0)
	case *syntax.Assign:
		f.value(stmt.Value)
		f.variable(stmt.Target.Symbol)
		f.emit('A', 0)
	case *syntax.Call:
		f.value(stmt)
	}
}

// branches writes an "else" that holds only an "if" as "else if", and an empty one not at all.
func (f *fingerprinter) branches(chain *syntax.If) {
	for _, branch := range chain.Branches {
		f.value(branch.Cond)
		f.emit('I', 0)
		f.block(branch.Body.Stmts)
	}
	if chain.Else == nil || len(chain.Else.Stmts) == 0 {
		return
	}
	if inner, ok := chain.Else.Stmts[0].(*syntax.If); ok && len(chain.Else.Stmts) == 1 {
		f.branches(inner)
		return
	}
	f.block(chain.Else.Stmts)
}

// value writes an expression or a condition. Parentheses and plus signs leave no trace.
func (f *fingerprinter) value(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.Chain:
		f.value(node.First)
		for _, link := range node.Rest {
			f.value(link.Operand)
			f.emit('o', int32(link.Operator))
		}
		return
	case *syntax.Logic:
		f.value(node.Terms[0])
		for _, term := range node.Terms[1:] {
			f.value(term)
			f.emit('o', int32(node.Operator))
		}
		return
	}
	syntax.Children(node, f.value)
	switch node := node.(type) {
	case *syntax.Number:
		f.emit('n', node.Value)
	case *syntax.Name:
		f.variable(node.Symbol)
	case *syntax.Gauge:
		f.emit('g', int32(node.Kind))
	case *syntax.Call:
		symbol := node.Method.Symbol
		if f.methods[symbol] == 0 {
			f.pending = append(f.pending, f.declared[symbol])
			f.methodCount++
			f.methods[symbol] = f.methodCount
		}
		f.emit('c', f.methods[symbol])
	case *syntax.Signed:
		if node.Sign == syntax.Minus {
			f.emit('-', 0)
		}
	case *syntax.Compare:
		f.emit('o', int32(node.Operator))
	case *syntax.Not:
		f.emit('!', 0)
	case *syntax.Sensing:
		f.emit('s', int32(node.Sense))
		f.emit('t', int32(node.Thing))
	case *syntax.Facing:
		f.emit('f', int32(node.Direction))
	}
}
