// Package gosource reads a Go robot's files, and rewrites them as packages of the module that arenas are built in.
package gosource

import (
	"errors"
	"fmt"
	"go/build"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// maxBytes limits the files of one robot, in all.
const maxBytes = 16 << 20

// Options say how to read a robot.
type Options struct {
	Trust    bool
	OS, Arch string // choose among a trusted robot's files
}

// Robot is a robot's own package, then the packages of its module that it imports.
type Robot struct {
	Packages    []*Package
	Diagnostics diag.List
	Names       string   // of all the files that were read
	Contents    [][]byte // of the same

	options Options
	module  module
	fileSet *token.FileSet
	size    int
}

// Package is the files of one folder that are part of the robot.
type Package struct {
	Dir      string
	Files    []*File
	embedded map[string][]byte
}

// Read reads the file, or the package folder, at path. What is wrong within a file is among the robot's Diagnostics.
func Read(path string, options Options) (*Robot, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	r := &Robot{options: options, fileSet: token.NewFileSet()}
	if info.IsDir() {
		r.module = moduleOf(path)
		_, err = r.readFolder(path)
	} else {
		r.module = moduleOf(filepath.Dir(path))
		err = r.readAlone(path)
	}
	for i := 0; err == nil && i < len(r.Packages); i++ {
		err = r.follow(r.Packages[i])
	}
	return r, err
}

// readAlone reads a file that was named outright, and so counts whatever its name and build constraint.
func (r *Robot) readAlone(path string) error {
	file, err := r.readFile(path)
	r.Packages = []*Package{{Dir: filepath.Dir(path), Files: []*File{file}, embedded: map[string][]byte{}}}
	return err
}

// readFolder returns the number of a folder's package.
func (r *Robot) readFolder(dir string) (int, error) {
	dir = filepath.Clean(dir)
	if known := slices.IndexFunc(r.Packages, func(p *Package) bool { return p.Dir == dir }); known >= 0 {
		return known, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return 0, err
	}
	pkg := &Package{Dir: dir, embedded: map[string][]byte{}}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if language := foreignLanguages[strings.ToLower(filepath.Ext(path))]; language != "" && !entry.IsDir() {
			r.refuse(diag.NewSource(path, ""), diag.Span{}, "a Go robot cannot have "+language, "write it in Go, or move this file out of the folder")
		}
		if !roster.InGoPackage(entry) {
			continue
		}
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return 0, fmt.Errorf("%s is not a plain file", path)
		}
		file, err := r.readFile(path)
		if err != nil {
			return 0, err
		}
		if r.admits(file) {
			pkg.Files = append(pkg.Files, file)
		}
	}
	if len(pkg.Files) == 0 {
		return 0, fmt.Errorf("%s has no Go files to build, apart from tests and those that build constraints leave out", dir)
	}
	r.checkOneName(pkg)
	r.Packages = append(r.Packages, pkg)
	return len(r.Packages) - 1, nil
}

var foreignLanguages = map[string]string{
	".s": "assembly", ".sx": "assembly", ".c": "C (cgo)", ".cc": "C++ (cgo)", ".cpp": "C++ (cgo)", ".cxx": "C++ (cgo)", ".syso": "object code",
}

// admits reports whether a file in a folder is built. The guard refuses one that is built on some systems only.
func (r *Robot) admits(file *File) bool {
	if r.options.Trust {
		return file.builtFor(r.options.OS, r.options.Arch)
	}
	systems := [][2]string{{r.options.OS, r.options.Arch}, {"linux", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}}
	built := 0
	for _, system := range systems {
		if file.builtFor(system[0], system[1]) {
			built++
		}
	}
	if 0 < built && built < len(systems) {
		r.refuse(file.Source, diag.Span{}, "this file's name or //go:build line limits it to some systems, and a robot must play alike on all",
			"rename the file, or remove the line")
	}
	return built > 0
}

func (f *File) builtFor(os, arch string) bool {
	context := build.Context{
		GOOS: os, GOARCH: arch, Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(f.Source.Text)), nil },
	}
	match, err := context.MatchFile(filepath.Split(f.Source.Name))
	return match || err != nil // the compiler explains a broken file better
}

func (r *Robot) checkOneName(pkg *Package) {
	first := pkg.Files[0]
	for _, file := range pkg.Files[1:] {
		if first.syntax != nil && file.syntax != nil && file.syntax.Name.Name != first.syntax.Name.Name {
			r.refuse(file.Source, file.span(file.syntax.Name),
				fmt.Sprintf("this is package %s, but %s is package %s", file.syntax.Name, filepath.Base(first.Source.Name), first.syntax.Name),
				"a folder is one robot and one package; to play its files as separate robots, name each of them")
		}
	}
}

// readBytes reads a file, within the robot's limit.
func (r *Robot) readBytes(path string) ([]byte, error) {
	data, err := text.ReadAtMost(path, maxBytes-r.size+1)
	if err != nil {
		return nil, err
	}
	if r.size += len(data); r.size > maxBytes {
		return nil, errors.New(path + ": a Go robot's files are at most 16 MiB in all")
	}
	r.Names, r.Contents = r.Names+path+"\x00", append(r.Contents, data)
	return data, nil
}

func (r *Robot) refuse(source *diag.Source, span diag.Span, message, help string) {
	r.Diagnostics = append(r.Diagnostics, source.Diagnose(diag.Error, span, message, help))
}
