package guard

import (
	"cmp"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"

	"github.com/robotalk/robotalk/internal/diag"
)

// A value is shared if it may refer to memory that a package-level variable reaches. Such memory outlives a match, so a robot
// may read it but not write it. flow follows shared values through all of a robot's functions, in no particular order,
// until it finds no more. Each is marked with a variable that it came from, for the message.
type flow struct {
	program
	values  map[ssa.Value]*ssa.Global
	results map[*ssa.Function]*ssa.Global
	cells   map[cell]*ssa.Global // the places in a robot's own memory where a shared value may have been put
	grew    bool

	at       ssa.Instruction
	findings []Finding
}

// sharedWrites finds where package-level state is changed through a pointer, slice, map, channel, method or closure.
func sharedWrites(robot []*packages.Package) []Finding {
	f := &flow{
		program: newProgram(robot),
		values:  map[ssa.Value]*ssa.Global{}, results: map[*ssa.Function]*ssa.Global{}, cells: map[cell]*ssa.Global{},
	}
	for f.grew = true; f.grew; {
		f.grew, f.findings = false, nil
		for _, f.at = range f.instructions {
			f.step()
		}
	}
	if origin := f.results[f.constructor]; origin != nil {
		f.refuse(f.constructor.Pos(), "New returns the package-level variable `"+origin.Name()+"`, but each match needs a robot of its own",
			"make the robot inside New")
	}
	return f.findings
}

func (f *flow) step() {
	switch at := f.at.(type) {
	case *ssa.Store:
		if !isInitialiser(at.Parent()) {
			f.write(at.Addr)
			f.put(f.cellAt(at.Addr), at.Val.Type(), f.origin(at.Val))
		}
	case *ssa.MapUpdate:
		if !isInitialiser(at.Parent()) {
			f.write(at.Map)
			f.putElement(at.Key.Type(), f.origin(at.Key))
			f.putElement(at.Value.Type(), f.origin(at.Value))
		}
	case *ssa.Send:
		f.write(at.Chan)
		f.putElement(at.X.Type(), f.origin(at.X))
	case *ssa.Select:
		for _, state := range at.States {
			f.write(state.Chan)
		}
	case *ssa.Return:
		for _, result := range at.Results {
			if !isError(result.Type()) { // or one shared error would taint the results beside it
				mark(f, f.results, at.Parent(), f.origin(result))
			}
		}
	case *ssa.MakeClosure:
		for i, binding := range at.Bindings {
			captured := at.Fn.(*ssa.Function).FreeVars[i]
			f.share(captured, f.origin(binding))
			f.alias(captured)
		}
	case ssa.CallInstruction:
		f.call(at)
	case ssa.Value:
		f.derive(at)
	}
}

// derive marks a value that is made from a shared one, or is loaded from where one was put.
func (f *flow) derive(value ssa.Value) {
	switch value := value.(type) {
	case *ssa.UnOp:
		if value.Op == token.ARROW {
			f.write(value.X)
		}
		f.share(value, f.cells[f.cellAt(value.X)])
	case *ssa.FieldAddr, *ssa.Alloc:
		f.alias(value)
	case *ssa.Field:
		f.share(value, f.cells[fieldCell(value.X.Type(), value.Field)])
	case *ssa.Index:
		f.share(value, f.cells[elementCell(value.Type())])
	case *ssa.Lookup:
		f.share(value, f.cells[elementCell(elementOf(value.X.Type()))])
		f.share(value, f.origin(value.X)) // and not of the key
		return
	case *ssa.Extract:
		if _, fromMap := value.Tuple.(*ssa.Next); fromMap {
			f.share(value, f.cells[elementCell(value.Type())])
		}
	case *ssa.Slice:
		if limit, ok := value.Max.(*ssa.Const); ok && limit.Int64() == 0 {
			return // s[:0:0] keeps only the type
		}
	}
	for _, operand := range f.at.Operands(nil) {
		f.share(value, f.origin(*operand))
	}
}

// origin returns a variable whose memory value may refer to, or nil.
func (f *flow) origin(value ssa.Value) *ssa.Global {
	if global, ok := value.(*ssa.Global); ok {
		return global
	}
	return f.values[value]
}

func (f *flow) share(value ssa.Value, origin *ssa.Global) {
	if origin == nil || f.values[value] != nil || !refers(value.Type()) {
		return
	}
	mark(f, f.values, value, origin)
	// What a closure captured while the package started up lasts as long as the closure does.
	for _, closure := range f.earlyClosures {
		if types.Identical(closure.Type(), value.Type().Underlying()) {
			for _, captured := range closure.Fn.(*ssa.Function).FreeVars {
				f.share(captured, origin)
			}
		}
	}
}

func mark[K comparable](f *flow, marks map[K]*ssa.Global, key K, origin *ssa.Global) {
	if origin != nil && marks[key] == nil {
		marks[key], f.grew = origin, true
	}
}

// write refuses the current instruction if the memory that it changes is shared.
func (f *flow) write(target ssa.Value) {
	origin := f.origin(target)
	if origin == nil {
		return
	}
	// A wrapper that the compiler makes has no place in the source.
	pos := cmp.Or(f.at.Pos(), target.Pos(), origin.Pos())
	if f.at.Parent().Syntax() == nil && !isInitialiser(f.at.Parent()) {
		pos = origin.Pos()
	}
	f.refuse(pos, "this may change what the package-level variable `"+origin.Name()+"` holds, which a robot may only read",
		"work on a copy, such as slices.Clone gives; "+ownState)
}

func (f *flow) refuse(pos token.Pos, message, help string) {
	f.findings = append(f.findings, Finding{cmp.Or(pos, f.start), token.NoPos, diag.Error, message, help})
}
