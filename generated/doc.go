// Package generated is the RoboTalk robots in robots/, translated into Go. Run go generate after changing one.
package generated

//go:generate go run ../codegen/internal/regenerate ../robots .
