package codegen

import (
	"go/token"
	"go/types"
	"strings"
	"unicode"

	"github.com/robotalk/robotalk/frontend/scope"
)

// The names that generated code uses itself. Any others that it makes up start with an underscore, which no name in
// RoboTalk can.
var (
	takenOnRobot = wordSet("New Next Stack Start Close NeverSmells Machine Budget PC Depth Result StepAt Refund " +
		"Bot Step Enter Leave Do Move Turn Take Drop Zap Senses Seeing Smelling Holding Facing Distance Row Column Rand Logf")
	takenInFunction = wordSet("r s runtime talk")
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// names are the Go identifiers for a program's names: the author's own, with underscores added where Go needs that.
type names struct {
	slot     map[*scope.Slot]string     // fields of the robot
	method   map[*scope.Method]string   // methods of the robot or, if flat, its fields
	variable map[*scope.Variable]string // locals or, in a flat method, fields of its frame
}

func newNames(program *scope.Program, p plan) names {
	n := names{slot: map[*scope.Slot]string{}, method: map[*scope.Method]string{}, variable: map[*scope.Variable]string{}}
	onRobot := map[string]bool{}
	for _, slot := range program.Slots {
		n.slot[slot] = claim(slot.Name, onRobot, func(name string) bool { return takenOnRobot[name] })
	}
	for _, method := range program.Methods {
		n.method[method] = claim(method.Name, onRobot, func(name string) bool { return takenOnRobot[name] })
	}
	n.method[program.Main] = claim("main", onRobot, func(string) bool { return false })
	for _, method := range program.CalleesFirst {
		inMethod := map[string]bool{}
		for _, v := range method.Variables {
			n.variable[v] = claim(v.Name, inMethod, func(name string) bool {
				return !p.facts[method].flat && (takenInFunction[name] || types.Universe.Lookup(name) != nil)
			})
		}
	}
	return n
}

func claim(name string, claimed map[string]bool, reserved func(string) bool) string {
	for claimed[name] || token.IsKeyword(name) || reserved(name) {
		name += "_"
	}
	claimed[name] = true
	return name
}

// PackageName makes a robot's name into the name of a package that can be imported.
func PackageName(robot string) string {
	name := strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, robot)
	if !token.IsIdentifier(name) || name == "main" || name == "init" || name == "documentation" {
		return "robot" + name
	}
	return name
}
