package guard

import (
	"go/types"
	"slices"
	"strings"

	"github.com/robotalk/robotalk"
)

// This file says what the functions of the allowed packages do with their arguments. They are named so regularly
// that, but for a few, the start of a name tells.

var (
	copiers     = []string{"Clone", "Collect", "Concat", "Repeat", "Script", "Sorted"}
	rearrangers = []string{"Compact", "Copy", "Delete", "Float64s", "Grow", "Insert", "Ints", "Replace", "Reverse", "Slice", "Sort", "Stable", "Strings"}
	fillers     = []string{"Append", "Decode", "Encode", "Fprint", "Fscan", "Put", "Read", "Write"}

	readingFunctions = []string{"DecodeLastRune", "DecodeRune", "EncodeToString", "Sorted", "SortedFunc", "SortedStableFunc"}
	readingMethods   = []string{"Bit", "BitLen", "Cmp", "Error", "Int64", "Len", "Sign", "String", "Text"}
	immutableTypes   = []string{"*regexp.Regexp", "*strings.Replacer", "*encoding/base64.Encoding"}
)

// changes reports whether a function may write through its argument number i. A receiver is number 0.
func changes(function *types.Func, i int) bool {
	path, name := function.Pkg().Path(), function.Name()
	switch isMethod := function.Signature().Recv() != nil; {
	case isMethod && i == 0:
		return changesReceiver(function)
	case isMethod:
		return i == 1 && hasPrefix(name, "Append", "Put", "Read")
	case i > 0 || slices.Contains(readingFunctions, name) || strings.HasSuffix(name, "Sorted"):
		return false
	case path == "slices" || path == "maps" || path == "sort":
		return hasPrefix(name, rearrangers...) || name == "AppendSeq"
	}
	return path == "container/heap" || hasPrefix(name, fillers...)
}

func changesReceiver(method *types.Func) bool {
	path, receiver := method.Pkg().Path(), method.Signature().Recv().Type()
	_, byValue := receiver.Underlying().(*types.Struct)
	switch {
	case immutable(method):
		return method.Name() == "Longest"
	case byValue && strings.HasPrefix(path, robotalk.Module):
		return false
	}
	return strings.HasPrefix(path, "math/rand") || !slices.Contains(readingMethods, method.Name())
}

// lends reports whether a function's result may refer to the memory of its first argument.
func lends(function *types.Func) bool {
	return !hasPrefix(function.Name(), copiers...) && !immutable(function)
}

func immutable(function *types.Func) bool {
	receiver := function.Signature().Recv()
	return receiver != nil && slices.Contains(immutableTypes, receiver.Type().String())
}

func hasPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
