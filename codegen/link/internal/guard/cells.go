package guard

import (
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// A cell stands for many places in memory: every struct field of one name and type or, with no name,
// every other place of that type.
type cell struct{ field, holds string }

func elementCell(t types.Type) cell { return cell{holds: t.Underlying().String()} }

func fieldCell(structure types.Type, index int) cell {
	fields, ok := structure.Underlying().(*types.Struct)
	if !ok { // a type parameter: each instance is followed on its own
		return cell{}
	}
	return cell{fields.Field(index).Name(), fields.Field(index).Type().Underlying().String()}
}

// cellAt returns the cell that an address points to, or that a channel holds.
func (f *flow) cellAt(address ssa.Value) cell {
	if field, ok := address.(*ssa.FieldAddr); ok {
		return fieldCell(elementOf(field.X.Type()), field.Field)
	}
	return elementCell(elementOf(address.Type()))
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

// alias joins a field's cell with that of its type if its address is kept, since a pointer does not say which field it is to.
func (f *flow) alias(field *ssa.FieldAddr) {
	t := elementOf(field.Type())
	if _, isStruct := t.Underlying().(*types.Struct); isStruct || !refers(t) {
		return
	}
	for _, user := range *field.Referrers() {
		store, isStore := user.(*ssa.Store)
		if _, isLoad := user.(*ssa.UnOp); !isLoad && (!isStore || store.Val == field) {
			f.putElement(t, f.cells[f.cellAt(field)])
			f.put(f.cellAt(field), t, f.cells[elementCell(t)])
		}
	}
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
