package gosource

import (
	"go/ast"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/arena/cli"
)

// module is the user's module around a robot. Its go.mod is read only to find the robot's other packages.
type module struct{ path, dir string }

func moduleOf(dir string) module {
	absolute, err := filepath.Abs(dir)
	for err == nil {
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			return module{modfile.ModulePath(data), dir}
		}
		if absolute == filepath.Dir(absolute) {
			break
		}
		dir, absolute = filepath.Join(dir, ".."), filepath.Dir(absolute)
	}
	return module{}
}

// within returns the rest of an import path that is root or lies below it.
func within(path, root string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(path+"/", root+"/")
	return rest, ok && root != ""
}

// follow reads what a package imports and embeds.
func (r *Robot) follow(pkg *Package) error {
	for _, file := range pkg.Files {
		if file.syntax == nil {
			continue
		}
		for _, spec := range file.syntax.Imports {
			if message, help := r.followImport(file, spec); message != "" {
				r.refuse(file.Source, file.span(spec.Path), message, help)
			}
		}
		if r.options.Trust {
			if err := r.followEmbeds(pkg, file); err != nil {
				return err
			}
		}
	}
	return nil
}

// followImport says what is wrong with an import that not even trust allows.
func (r *Robot) followImport(file *File, spec *ast.ImportSpec) (message, help string) {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	elements := strings.Split(path, "/")
	_, isRuntime := within(path, robotalk.Module+"/runtime")
	rest, isOwn := within(path, r.module.path)
	switch {
	case path == "C":
		return "a Go robot cannot use cgo", "write it in Go"
	case !fs.ValidPath(path) || path == "." || strings.Contains(path, `\`):
		return "cannot import " + spec.Path.Value, "import a package of your own by its full path, which starts with the module's name in go.mod"
	case isRuntime && !slices.Contains(elements, "internal"):
		return "", "" // the tool's own copy always wins
	case isOwn && r.holdsPackage(rest):
		number, err := r.readFolder(filepath.Join(r.module.dir, rest))
		if err != nil {
			return cli.Explain(err), ""
		}
		file.imports[spec] = number
	case strings.Contains(elements[0], "."):
		return "cannot import " + spec.Path.Value,
			"a robot may import the standard library, " + robotalk.Module + "/runtime, and packages of its own module"
	}
	return "", ""
}

// holdsPackage tells a package of the module from a standard one, as when the module is called math.
func (r *Robot) holdsPackage(folder string) bool {
	info, err := os.Stat(filepath.Join(r.module.dir, folder))
	return err == nil && info.IsDir()
}

// followEmbeds reads the files that //go:embed lines name. The compiler reports the patterns that match none.
func (r *Robot) followEmbeds(pkg *Package, file *File) error {
	folder := os.DirFS(pkg.Dir)
	for _, pattern := range file.embedPatterns() {
		matches, _ := fs.Glob(folder, strings.TrimPrefix(pattern, "all:"))
		for _, match := range matches {
			err := fs.WalkDir(folder, match, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() && !strings.HasSuffix(name, ".go") {
					pkg.embedded[name], err = r.readBytes(filepath.Join(pkg.Dir, name))
				}
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *File) embedPatterns() (patterns []string) {
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			if directive, ok := ast.ParseDirective(comment.Slash, comment.Text); ok && directive.Tool == "go" && directive.Name == "embed" {
				args, _ := directive.ParseArgs()
				for _, arg := range args {
					patterns = append(patterns, arg.Arg)
				}
			}
		}
	}
	return patterns
}
