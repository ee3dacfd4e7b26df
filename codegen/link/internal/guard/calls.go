package guard

import (
	"go/types"

	"golang.org/x/tools/go/ssa"
)

func (f *flow) call(instruction ssa.CallInstruction) {
	call, result := instruction.Common(), instruction.Value() // go and defer have no result
	if builtin, ok := call.Value.(*ssa.Builtin); ok {
		f.builtin(builtin.Name(), call.Args, result)
		return
	}
	args, callees := call.Args, f.callees(call)
	if call.IsInvoke() {
		args = append([]ssa.Value{call.Value}, args...)
	}
	switch {
	case len(callees) > 0:
	case call.IsInvoke(): // of a value that was made outside the robot
		f.foreign(call.Method, args, result)
	default: // likewise of a function, such as an iterator
		f.shareResult(result, f.origin(call.Value))
		f.shareWithCallbacks(args, f.origin(call.Value))
	}
	for _, callee := range callees {
		if !hasBody(callee) {
			if function, ok := callee.Object().(*types.Func); ok {
				f.foreign(function, args, result)
			}
			continue
		}
		for i, arg := range args {
			f.share(callee.Params[i], f.origin(arg))
		}
		f.shareResult(result, f.results[callee])
	}
}

func (f *flow) shareResult(result *ssa.Call, origin *ssa.Global) {
	if result != nil {
		f.share(result, origin)
	}
}

// shareWithCallbacks passes shared values to the function literals among args, as an iterator or a search would.
func (f *flow) shareWithCallbacks(args []ssa.Value, origin *ssa.Global) {
	for _, arg := range args {
		if closure, ok := arg.(*ssa.MakeClosure); ok {
			arg = closure.Fn
		}
		if callback, ok := arg.(*ssa.Function); ok {
			for _, param := range callback.Params {
				f.share(param, origin)
			}
		}
	}
}

func (f *flow) builtin(name string, args []ssa.Value, result *ssa.Call) {
	switch name {
	case "append", "copy":
		f.write(args[0])
		f.putElement(elementOf(args[1].Type()), f.origin(args[1]))
	case "clear", "close", "delete":
		f.write(args[0])
	case "ssa:wrapnilchk":
		f.shareResult(result, f.origin(args[0]))
	}
}

// foreign follows a call of a function from outside the robot, whose receiver is the first of args if it has one.
func (f *flow) foreign(function *types.Func, args []ssa.Value, result *ssa.Call) {
	if function.Pkg() == nil { // error's Error
		return
	}
	path := function.Pkg().Path()
	if path == "iter" && f.early[f.at.Parent()] {
		f.refuse(f.at.Pos(), "a robot may not call iter."+function.Name()+" at start-up, since the iterator would outlast a match", ownState)
	}
	for i, arg := range args {
		origin := f.origin(arg)
		if origin == nil {
			continue
		}
		if changes(function, i) {
			f.write(arg)
		}
		f.shareWithCallbacks(args, origin)
		switch {
		case i == 0 && lends(function):
			f.shareResult(result, origin)
		case path == "slices" || path == "maps": // their copies are shallow
			f.putElement(elementOf(arg.Type()), origin)
			if result != nil {
				f.putElement(elementOf(result.Type()), origin)
			}
		}
	}
}
