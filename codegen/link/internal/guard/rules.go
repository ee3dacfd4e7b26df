package guard

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/robotalk/robotalk/internal/diag"
)

func (r rules) visit(node ast.Node, stack []ast.Node) bool {
	switch node := node.(type) {
	case *ast.ImportSpec:
		r.importOf(node)
	case *ast.FuncDecl:
		if node.Recv == nil && node.Name.Name == "init" {
			r.refuse(node.Name, "a robot may not have an init function", "do this in New, or build a table with: var table = makeTable()")
		}
	case *ast.GoStmt:
		r.refuse(node, "a robot may not start a goroutine", "goroutines run in a different order each time, so call the function directly"+orTrust)
	case *ast.SelectStmt:
		r.selection(node)
	case *ast.Ident:
		r.use(node)
	case *ast.AssignStmt:
		r.assigned(node.Lhs...)
	case *ast.IncDecStmt:
		r.assigned(node.X)
	case *ast.RangeStmt:
		r.assigned(node.Key, node.Value)
		if node.Key != nil && isMap(r.TypesInfo.TypeOf(node.X)) {
			r.warnOfMapOrder(node.X)
		}
	case *ast.CallExpr:
		if r.calls(node, "maps", "All", "Keys", "Values") && !r.calls(stack[len(stack)-1], "slices", "Sorted", "SortedFunc") {
			r.warnOfMapOrder(node)
		}
	case *ast.UnaryExpr:
		if variable := r.packageVariable(node.X); node.Op == token.AND && variable != nil {
			r.refuse(node, "a robot may not take the address of the package-level variable "+r.name(variable), "copy its value instead; "+ownState)
		}
	}
	return true
}

func (r rules) selection(stmt *ast.SelectStmt) {
	channels := 0
	for _, clause := range stmt.Body.List {
		if clause.(*ast.CommClause).Comm != nil {
			channels++
		}
	}
	if channels > 1 {
		r.refuse(stmt, "a robot may not select among channels, since Go chooses at random", "try them one by one"+orTrust)
	}
}

// use refuses the few functions of allowed packages that do more than compute.
func (r rules) use(name *ast.Ident) {
	function, ok := r.TypesInfo.Uses[name].(*types.Func)
	if !ok || function.Pkg() == nil || function.Signature().Recv() != nil {
		return
	}
	switch path := function.Pkg().Path(); {
	case (path == "math/rand" || path == "math/rand/v2") && !strings.HasPrefix(name.Name, "New"):
		r.refuse(name, "a robot may not use rand."+name.Name+": the global random source differs from run to run", ownDice)
	case path == "fmt" && strings.HasPrefix(name.Name, "Scan"):
		r.refuse(name, "a robot may not use fmt."+name.Name+", which reads standard input", "a robot knows only what it senses"+orTrust)
	}
}

func (r rules) assigned(targets ...ast.Expr) {
	for _, target := range targets {
		if variable := r.packageVariable(target); variable != nil {
			r.refuse(target, "a robot may not assign to the package-level variable "+r.name(variable), ownState)
		}
	}
}

// packageVariable returns the package-level variable that expr is, or is a part of, or else nil.
func (r rules) packageVariable(expr ast.Expr) *types.Var {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		if variable, ok := r.TypesInfo.Uses[expr].(*types.Var); ok && variable.Pkg() != nil && variable.Parent() == variable.Pkg().Scope() {
			return variable
		}
	case *ast.SelectorExpr:
		return cmp.Or(r.packageVariable(expr.Sel), r.packageVariable(expr.X))
	case *ast.IndexExpr:
		return r.packageVariable(expr.X)
	case *ast.StarExpr:
		return r.packageVariable(expr.X)
	}
	return nil
}

func (r rules) name(variable *types.Var) string {
	if variable.Pkg() == r.Pkg {
		return "`" + variable.Name() + "`"
	}
	return "`" + variable.Pkg().Name() + "." + variable.Name() + "`"
}

func (r rules) warnOfMapOrder(at ast.Expr) {
	r.report(diag.Warning, at, "ranging over a map goes in a different order each time, so the match may not repeat",
		"if the order matters, range over slices.Sorted(maps.Keys(m)), or keep a slice")
}

// calls reports whether node is a call of one of a package's functions.
func (r rules) calls(node ast.Node, path string, names ...string) bool {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.StaticCallee(r.TypesInfo, call)
	return callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == path && slices.Contains(names, callee.Name())
}

func isMap(t types.Type) bool {
	if t == nil { // where the package has errors
		return false
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}
