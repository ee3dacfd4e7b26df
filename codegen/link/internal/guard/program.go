package guard

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/ssa/ssautil"
)

// program is a robot's code in SSA form. Functions from outside the robot have no Blocks.
type program struct {
	instructions  []ssa.Instruction
	constructor   *ssa.Function
	start         token.Pos                  // where to blame what has no place of its own
	methods       map[string][]*ssa.Function // of the types that are put in interfaces, by name
	funcValues    []*ssa.Function            // those used other than by calling them
	early         map[*ssa.Function]bool     // those that may run while packages start up
	earlyClosures []*ssa.MakeClosure         // those made then

	seen map[*ssa.Function]bool
}

func newProgram(robot []*packages.Package) program {
	all, built := ssautil.Packages(robot, ssa.InstantiateGenerics|ssa.BuildSerially)
	all.Build()
	files := robot[0].Syntax
	p := program{
		constructor: built[0].Func("New"), start: files[len(files)-1].Package,
		methods: map[string][]*ssa.Function{}, early: map[*ssa.Function]bool{}, seen: map[*ssa.Function]bool{},
	}
	for i, pkg := range built {
		p.add(pkg.Func("init"))
		for _, function := range declared(robot[i]) {
			p.add(all.FuncValue(function))
		}
	}
	for _, pkg := range built {
		p.addEarly(pkg.Func("init"))
	}
	return p
}

// declared lists a package's functions and methods in source order, so that findings are the same each time.
func declared(pkg *packages.Package) (functions []*types.Func) {
	for _, object := range pkg.TypesInfo.Defs {
		if function, ok := object.(*types.Func); ok {
			functions = append(functions, function)
		}
	}
	slices.SortFunc(functions, func(a, b *types.Func) int {
		at, bt := pkg.Fset.PositionFor(a.Pos(), false), pkg.Fset.PositionFor(b.Pos(), false)
		return cmp.Or(cmp.Compare(at.Filename, bt.Filename), at.Offset-bt.Offset)
	})
	return functions
}

// add takes in a function and all that it mentions.
func (p *program) add(function *ssa.Function) {
	if function == nil || p.seen[function] || !hasBody(function) {
		return
	}
	p.seen[function] = true
	for _, block := range function.Blocks {
		p.instructions = append(p.instructions, block.Instrs...)
		for _, instruction := range block.Instrs {
			p.addMentions(instruction)
		}
	}
}

func (p *program) addMentions(instruction ssa.Instruction) {
	call, isCall := instruction.(ssa.CallInstruction)
	for _, operand := range instruction.Operands(nil) {
		if function, ok := (*operand).(*ssa.Function); ok {
			if (!isCall || operand != &call.Common().Value) && !slices.Contains(p.funcValues, function) {
				p.funcValues = append(p.funcValues, function)
			}
			p.add(function)
		}
	}
	if boxing, ok := instruction.(*ssa.MakeInterface); ok {
		all := instruction.Parent().Prog
		for selection := range all.MethodSets.MethodSet(boxing.X.Type()).Methods() {
			if method := all.MethodValue(selection); method != nil && !slices.Contains(p.methods[method.Name()], method) {
				p.methods[method.Name()] = append(p.methods[method.Name()], method)
				p.add(method)
			}
		}
	}
}

func (p *program) addEarly(function *ssa.Function) {
	if function == nil || p.early[function] {
		return
	}
	p.early[function] = true
	for _, block := range function.Blocks {
		for _, instruction := range block.Instrs {
			switch instruction := instruction.(type) {
			case *ssa.MakeClosure:
				p.earlyClosures = append(p.earlyClosures, instruction)
			case ssa.CallInstruction:
				for _, callee := range p.callees(instruction.Common()) {
					p.addEarly(callee)
				}
			}
		}
	}
}

// callees returns the functions that a call may reach, going by names and signatures.
func (p *program) callees(call *ssa.CallCommon) (callees []*ssa.Function) {
	if callee := call.StaticCallee(); callee != nil {
		return []*ssa.Function{callee}
	}
	if call.IsInvoke() {
		return matching(p.methods[call.Method.Name()], call.Signature())
	}
	return matching(p.funcValues, call.Signature())
}

func matching(functions []*ssa.Function, signature *types.Signature) []*ssa.Function {
	return slices.DeleteFunc(slices.Clone(functions), func(f *ssa.Function) bool { return !types.Identical(f.Signature, signature) })
}

// hasBody is false for a function from outside the robot, and for an instance of a generic one.
func hasBody(function *ssa.Function) bool {
	return len(function.Blocks) > 0 && (function.Origin() == nil || len(function.Origin().Blocks) > 0)
}

// isInitialiser reports whether function is the one that sets a package's variables.
func isInitialiser(function *ssa.Function) bool { return function.Synthetic == "package initializer" }
