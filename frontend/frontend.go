// Package frontend turns a RoboTalk file into a resolved program, or says what is wrong with it.
package frontend

import (
	"github.com/robotalk/robotalk/frontend/lint"
	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// Compile checks the bytes of a file. It returns the program and its warnings, or nil and the errors.
func Compile(name string, data []byte, dialect syntax.Dialect) (*scope.Program, diag.List) {
	file, problems := Parse(name, data, dialect)
	if file != nil {
		problems = checkNames(file, problems)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	program := scope.Resolve(file)
	return program, lint.Check(program)
}

// CompileFile compiles the file at path. The error says only that it could not be read.
func CompileFile(path string, dialect syntax.Dialect) (*scope.Program, diag.List, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	program, problems := Compile(path, data, dialect)
	return program, problems, nil
}
