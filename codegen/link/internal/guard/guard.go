// Package guard refuses Go robots that reach outside the game, or whose matches could not be played again.
// It catches mistakes and casual mischief. It is not a sandbox.
package guard

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/robotalk/robotalk/internal/diag"
)

// Finding is something that the guard refuses, or warns of.
type Finding struct {
	Pos, End token.Pos
	Severity diag.Severity
	Message  string
	Help     string
}

// Check examines one robot: its own package, then the others that it is made of. They are loaded with packages.LoadSyntax.
func Check(robot []*packages.Package) ([]Finding, error) {
	graph, err := checker.Analyze([]*analysis.Analyzer{analyzer}, robot, nil)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for _, action := range graph.Roots {
		if action.Err != nil {
			return nil, action.Err
		}
		for _, d := range action.Diagnostics {
			findings = append(findings, Finding{d.Pos, d.End, diag.Severity(d.Category), d.Message, d.SuggestedFixes[0].Message})
		}
	}
	if slices.ContainsFunc(robot, func(pkg *packages.Package) bool { return pkg.IllTyped }) {
		return findings, nil
	}
	line := func(f Finding) [2]int {
		file := robot[0].Fset.File(f.Pos)
		return [2]int{file.Base(), file.PositionFor(f.Pos, false).Line}
	}
	refused := map[[2]int]bool{}
	for _, finding := range findings {
		refused[line(finding)] = refused[line(finding)] || finding.Severity == diag.Error
	}
	for _, finding := range sharedWrites(robot) {
		if !refused[line(finding)] {
			findings, refused[line(finding)] = append(findings, finding), true
		}
	}
	return findings, nil
}

// analyzer finds all that shows in one package's own text. A diagnostic's Category is its severity.
var analyzer = &analysis.Analyzer{
	Name:             "robotguard",
	Doc:              "refuse what reaches outside the game or breaks replays",
	RunDespiteErrors: true,
	Run: func(pass *analysis.Pass) (any, error) {
		for _, file := range pass.Files {
			rules := rules{pass}
			rules.directives(file)
			ast.PreorderStack(file, nil, rules.visit)
		}
		return nil, nil
	},
}

type rules struct{ *analysis.Pass }

func (r rules) report(severity diag.Severity, at analysis.Range, message, help string) {
	r.Report(analysis.Diagnostic{
		Pos: at.Pos(), End: at.End(), Category: string(severity), Message: message,
		SuggestedFixes: []analysis.SuggestedFix{{Message: help}},
	})
}

func (r rules) refuse(at analysis.Range, message, help string) {
	r.report(diag.Error, at, message, help)
}
