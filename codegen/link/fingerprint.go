package link

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"
)

// goFingerprint is equal for Go robots that differ only in layout, comments and the names that they declare.
func goFingerprint(own []*packages.Package) string {
	var shape []byte
	numbers := map[types.Object]int{}
	isOwn := func(object types.Object) bool {
		return object != nil && slices.ContainsFunc(own, func(pkg *packages.Package) bool { return pkg.Types == object.Pkg() })
	}
	for _, pkg := range own {
		visit := func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.CommentGroup:
				return false
			case *ast.Ident:
				if object := pkg.TypesInfo.ObjectOf(node); isOwn(object) {
					if numbers[object] == 0 {
						numbers[object] = len(numbers) + 1
					}
					shape = fmt.Append(shape, numbers[object])
					break
				}
				shape = append(shape, node.Name...)
			}
			shape = fmt.Appendf(shape, " %T %v ", node, spelling(node))
			return true
		}
		for _, file := range pkg.Syntax[1:] { // the first is the linker's own
			for _, declaration := range file.Decls {
				if group, ok := declaration.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
					ast.Inspect(declaration, visit)
				}
			}
		}
	}
	return hashOf(shape)
}

// spelling is what a node means beyond its type and its children.
func spelling(node ast.Node) string {
	switch node := node.(type) {
	case *ast.BasicLit:
		return node.Value
	case *ast.BinaryExpr:
		return node.Op.String()
	case *ast.UnaryExpr:
		return node.Op.String()
	case *ast.AssignStmt:
		return fmt.Sprint(node.Tok, len(node.Lhs))
	case *ast.IncDecStmt:
		return node.Tok.String()
	case *ast.BranchStmt:
		return node.Tok.String()
	case *ast.SliceExpr:
		return fmt.Sprint(node.Low == nil, node.High == nil)
	case *ast.ForStmt:
		return fmt.Sprint(node.Init == nil)
	}
	return ""
}
