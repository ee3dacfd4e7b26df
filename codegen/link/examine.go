package link

import (
	"cmp"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/guard"
	"github.com/robotalk/robotalk/internal/diag"
)

const mostGoDiagnostics = 20

// examination gathers what is wrong with one Go robot, at places in the user's own files.
type examination struct {
	robot   *robot
	fileSet *token.FileSet
	found   diag.List
}

// examine diagnoses a Go robot, given its packages with its own first, and finds which game it plays.
func (r *robot) examine(own []*packages.Package, trust bool) error {
	e := examination{robot: r, fileSet: own[0].Fset}
	for _, pkg := range own {
		e.typeErrors(pkg)
	}
	if !e.found.HasErrors() {
		e.constructor(own[0])
	}
	if !trust {
		findings, err := guard.Check(own)
		if err != nil {
			return err
		}
		for _, finding := range findings {
			e.add(finding)
		}
	}
	for _, pkg := range own {
		if !e.found.HasErrors() && len(pkg.Errors) > 0 {
			e.compilerError(pkg.Errors[0])
		}
	}
	// Errors come first, so that none is cut off.
	slices.SortStableFunc(e.found, func(a, b diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.File, b.File), a.Start.Line-b.Start.Line, a.Start.Column-b.Start.Column)
	})
	if r.diagnose(e.found[:min(len(e.found), mostGoDiagnostics)]); r.Problem == "" {
		r.Fingerprint, r.staticBytes = goFingerprint(own), staticBytes(own)
	}
	return nil
}

func (e *examination) add(finding guard.Finding) {
	source, start, ok := e.robot.staged.Locate(e.fileSet.PositionFor(finding.Pos, false))
	if !ok {
		return // in what the linker added
	}
	span := diag.Span{Start: start, End: start}
	if other, end, _ := e.robot.staged.Locate(e.fileSet.PositionFor(finding.End, false)); other == source {
		span.End = end
	}
	e.found = append(e.found, source.Diagnose(finding.Severity, span, finding.Message, finding.Help))
}

func (e *examination) refuse(pos token.Pos, message, help string) {
	e.add(guard.Finding{Pos: pos, Severity: diag.Error, Message: message, Help: help})
}

func (e *examination) typeErrors(pkg *packages.Package) {
	for _, problem := range pkg.TypeErrors {
		if strings.HasPrefix(problem.Msg, "\t") { // a second place for the error before
			continue
		}
		message, more, _ := strings.Cut(e.tidy(problem.Msg), "\n")
		if rest, ok := strings.CutPrefix(problem.Msg, "could not import "); ok {
			path, _, _ := strings.Cut(rest, " ")
			message, more = e.notImported(path)
		} else if name, ok := strings.CutPrefix(message, "undefined: "); ok && token.IsIdentifier(name) && hasGoSiblings(e.robot.Arg) {
			more = "only this file is read; if `" + name + "` is in another, name their folder instead"
		}
		e.refuse(problem.Pos, message, strings.Join(strings.Fields(more), " "))
	}
}

// hasGoSiblings reports whether path is a Go file that may be only a part of its package.
func hasGoSiblings(path string) bool {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return false
	}
	files, _ := os.ReadDir(filepath.Dir(path)) // with no folder there are no siblings
	return slices.ContainsFunc(files, func(file os.DirEntry) bool { return roster.InGoPackage(file) && file.Name() != filepath.Base(path) })
}

func (e *examination) notImported(path string) (message, help string) {
	if strings.HasPrefix(path, e.robot.importPath()) {
		return "cannot import this package", "packages may not import each other in a circle"
	}
	return "cannot import " + strconv.Quote(path), "there is no such package; to import one of your own, give the robot's folder a go.mod"
}

var quotedQualifier = regexp.MustCompile(`"[^" ]*/(\w+)"\.`)

// tidy shortens import paths in a message, and takes out the linker's own.
func (e *examination) tidy(message string) string {
	message = quotedQualifier.ReplaceAllString(message, "$1.")
	return strings.NewReplacer(e.robot.importPath()+".", "", e.robot.importPath()+"/", "").Replace(message)
}

var robotTypes = map[string]roster.Game{
	robotalk.Module + "/runtime.Robot":          roster.Hunt,
	robotalk.Module + "/runtime/delivery.Robot": roster.Courier,
}

// constructor finds New, whose result says which game the robot plays.
func (e *examination) constructor(pkg *packages.Package) {
	const want = "write: func New() runtime.Robot (for Courier: func New() delivery.Robot)"
	object := pkg.Types.Scope().Lookup("New")
	if object == nil {
		source := e.robot.goSource.Packages[0].Files[0].Source
		e.found = append(e.found, source.Diagnose(diag.Error, diag.Span{}, "this package has no function New, so it is not a robot", want))
		return
	}
	if function, ok := object.(*types.Func); ok {
		signature := function.Signature()
		if signature.TypeParams().Len()+signature.Params().Len() == 0 && signature.Results().Len() == 1 {
			e.robot.game = robotTypes[types.Unalias(signature.Results().At(0).Type()).String()]
		}
	}
	if e.robot.game == "" {
		got := types.ObjectString(object, func(other *types.Package) string {
			if other == pkg.Types {
				return ""
			}
			return other.Name()
		})
		e.refuse(object.Pos(), "New must be func New() runtime.Robot, not "+got, want)
	}
}

var compilerLine = regexp.MustCompile(`(?m)^(.+?):(\d+)(?::(\d+))?: (.*)`)

// compilerError reports what only the go command or the compiler has found, such as a function that is too large.
func (e *examination) compilerError(problem packages.Error) {
	text := problem.Msg
	if problem.Pos != "" {
		text = problem.Error()
	}
	source, at, message := e.robot.goSource.Packages[0].Files[0].Source, diag.Pos(0), strings.Join(strings.Fields(text), " ")
	if parts := compilerLine.FindStringSubmatch(text); parts != nil {
		line, _ := strconv.Atoi(parts[2])
		column, _ := strconv.Atoi(parts[3])
		if in, pos, ok := e.robot.staged.LocateShown(token.Position{Filename: parts[1], Line: line, Column: column}); ok {
			source, at, message = in, pos, parts[4]
		}
	}
	e.found = append(e.found, source.Diagnose(diag.Error, diag.Span{Start: at, End: at}, e.tidy(message), ""))
}
