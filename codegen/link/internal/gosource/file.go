package gosource

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"

	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// File is one of the user's Go files.
type File struct {
	Source *diag.Source

	syntax  *ast.File               // nil if it has syntax errors
	imports map[*ast.ImportSpec]int // those of the robot's own packages, with their numbers
}

func (r *Robot) readFile(path string) (*File, error) {
	data, err := r.readBytes(path)
	if err != nil {
		return nil, err
	}
	file := &File{Source: diag.NewSource(path, text.Decode(data)), imports: map[*ast.ImportSpec]int{}}
	syntax, err := parser.ParseFile(r.fileSet, path, file.Source.Text, parser.ParseComments|parser.SkipObjectResolution)
	if problems, ok := errors.AsType[scanner.ErrorList](err); ok {
		at := diag.Pos(problems[0].Pos.Offset) // the later ones are mostly its echoes
		r.refuse(file.Source, diag.Span{Start: at, End: at}, problems[0].Msg, "")
		return file, nil
	}
	file.syntax = syntax
	return file, err
}

func (f *File) span(node ast.Node) diag.Span {
	return diag.Span{Start: diag.Pos(node.Pos() - f.syntax.FileStart), End: diag.Pos(node.End() - f.syntax.FileStart)}
}
