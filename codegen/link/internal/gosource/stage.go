package gosource

import (
	"fmt"
	"go/build/constraint"
	"go/token"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// Staged is a robot as it is built. Its files have plain names, so that none of the user's can mean anything to the go command.
type Staged struct {
	Files   map[string][]byte // by path, from the robot's folder
	Folders []string          // of its packages, from the robot's folder
	origins map[string]*File  // by base name
}

// markerFile sorts before the user's files, so its variable is the first to be initialised.
const markerFile = "a.go"

const marker = `package %s

import robotalkStartup %q

var _ = robotalkStartup.Enter(%q)
`

// Stage rewrites a robot that has no errors, to be built at importPath. At start-up it gives id as its name.
func (r *Robot) Stage(importPath, id string) Staged {
	staged := Staged{Files: map[string][]byte{}, origins: map[string]*File{}}
	for number, pkg := range r.Packages {
		folder := folderOf(number)
		staged.Folders = append(staged.Folders, folder)
		for name, data := range pkg.embedded {
			staged.Files[path.Join(folder, name)] = data
		}
		staged.Files[path.Join(folder, markerFile)] = fmt.Appendf(nil, marker, pkg.Files[0].packageName(), robotalk.Module+"/internal/startup", id)
		for _, file := range pkg.Files {
			name := fmt.Sprintf("f%05d.go", len(staged.origins))
			staged.origins[name], staged.Files[path.Join(folder, name)] = file, file.rewrite(importPath)
		}
	}
	return staged
}

func folderOf(number int) string {
	if number == 0 {
		return "."
	}
	return "package" + strconv.Itoa(number)
}

// packageName is the file's own, unless that is main, which cannot be imported.
func (f *File) packageName() string {
	if f.syntax.Name.Name == "main" {
		return "robo" // as long as main, so that no column moves
	}
	return f.syntax.Name.Name
}

// rewrite keeps every line in its place, below one new line that gives panics the user's name for the file.
func (f *File) rewrite(importPath string) []byte {
	type edit struct {
		diag.Span
		text string
	}
	edits := []edit{{f.span(f.syntax.Name), f.packageName()}}
	for spec, number := range f.imports {
		edits = append(edits, edit{f.span(spec.Path), strconv.Quote(path.Join(importPath, folderOf(number)))})
	}
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			if constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text) {
				edits = append(edits, edit{f.span(comment), "//"}) // the file has been chosen already
			}
		}
	}
	slices.SortFunc(edits, func(a, b edit) int { return int(a.Start - b.Start) })

	code := fmt.Appendf(nil, "//line %s:1:1\n", f.shownName())
	done := diag.Pos(0)
	for _, edit := range edits {
		code = append(append(code, f.Source.Text[done:edit.Start]...), edit.text...)
		done = edit.End
	}
	return append(code, f.Source.Text[done:]...)
}

func (f *File) shownName() string { return text.Printable(filepath.Base(f.Source.Name)) }

// Locate finds a position in a staged file, unadjusted by //line, in the user's file. It reports false for what Stage added.
func (s Staged) Locate(position token.Position) (*diag.Source, diag.Pos, bool) {
	file := s.origins[filepath.Base(position.Filename)]
	if file == nil || position.Line < 2 {
		return nil, 0, false
	}
	return file.Source, offset(file.Source, position.Line-1, position.Column), true
}

// LocateShown finds a position as the compiler shows it, which is adjusted by //line.
func (s Staged) LocateShown(position token.Position) (*diag.Source, diag.Pos, bool) {
	for _, name := range slices.Sorted(maps.Keys(s.origins)) {
		if file := s.origins[name]; file.shownName() == filepath.Base(position.Filename) {
			return file.Source, offset(file.Source, position.Line, position.Column), true
		}
	}
	return s.Locate(position)
}

// offset takes a line and a column in bytes, both from 1.
func offset(source *diag.Source, line, column int) diag.Pos {
	start := 0
	for content := range strings.Lines(source.Text) {
		if line--; line == 0 {
			return diag.Pos(start + min(max(column, 1)-1, len(strings.TrimSuffix(content, "\n"))))
		}
		start += len(content)
	}
	return diag.Pos(start)
}
