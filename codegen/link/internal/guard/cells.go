package guard

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A cell stands for many places in memory: every instance of one local variable, every struct field of one name and type,
// or every other place of one type.
type cell struct {
	variable     token.Pos
	field, holds string
}

func elementCell(t types.Type) cell { return cell{holds: t.Underlying().String()} }

func fieldCell(structure types.Type, index int) cell {
	fields, ok := structure.Underlying().(*types.Struct)
	if !ok { // a type parameter: each instance is followed on its own
		return cell{}
	}
	return cell{field: fields.Field(index).Name(), holds: fields.Field(index).Type().Underlying().String()}
}

// cellAt returns the cell that an address points to, or that a channel holds.
func (f *flow) cellAt(address ssa.Value) cell {
	at := elementCell(elementOf(address.Type()))
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return fieldCell(elementOf(address.X.Type()), address.Field)
	case *ssa.Alloc, *ssa.FreeVar:
		at.variable = address.Pos()
	}
	return at
}

// put records that a value of type t from origin, and so each part of it, is now in a cell.
func (f *flow) put(into cell, t types.Type, origin *ssa.Global) {
	if origin == nil || f.cells[into] != nil || !refers(t) {
		return
	}
	mark(f, f.cells, into, origin)
	switch parts := t.Underlying().(type) {
	case *types.Struct:
		for i := range parts.NumFields() {
			f.put(fieldCell(t, i), parts.Field(i).Type(), origin)
		}
	case *types.Array:
		f.putElement(parts.Elem(), origin)
	}
}

func (f *flow) putElement(t types.Type, origin *ssa.Global) { f.put(elementCell(t), t, origin) }

// alias joins the cell of a field or a variable with that of its type, if its address is kept.
// A pointer does not say what it is to.
func (f *flow) alias(address ssa.Value) {
	t := elementOf(address.Type())
	if _, isStruct := t.Underlying().(*types.Struct); isStruct || !refers(t) {
		return
	}
	if slices.ContainsFunc(*address.Referrers(), func(user ssa.Instruction) bool { return keeps(user, address) }) {
		f.putElement(t, f.cells[f.cellAt(address)])
		f.put(f.cellAt(address), t, f.cells[elementCell(t)])
	}
}

// keeps reports whether an instruction does more with an address than load, store or capture.
func keeps(user ssa.Instruction, address ssa.Value) bool {
	switch user := user.(type) {
	case *ssa.UnOp:
		return false
	case *ssa.MakeClosure:
		return user.Fn.(*ssa.Function).Parent() == nil // a method value
	case *ssa.Store:
		return user.Val == address
	}
	return true
}

// elementOf returns what a pointer, slice, array, map or channel holds.
func elementOf(t types.Type) types.Type {
	if container, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		return container.Elem()
	}
	return types.Typ[types.Invalid]
}

// refers reports whether a copy of a value of type t can share anything that may change with the original.
func refers(t types.Type) bool {
	switch t := t.(type) {
	case *types.Basic:
		return false
	case *types.Named, *types.Alias:
		return refers(t.Underlying())
	case *types.Array:
		return refers(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if refers(field.Type()) {
				return true
			}
		}
		return false
	}
	return true
}

func isError(t types.Type) bool { return types.Identical(t, types.Universe.Lookup("error").Type()) }
