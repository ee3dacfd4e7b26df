package scope

import "github.com/robotalk/robotalk/frontend/syntax"

// Resolve resolves a file that has no errors.
func Resolve(file *syntax.File) *Program { return &Program{File: file} }
