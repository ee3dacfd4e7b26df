// Package intake finds the robots among a class's submissions, and names them.
package intake

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/roster"
)

// Expand replaces each folder among args by the robots in it, at any depth. A robot that is named twice plays twice,
// as in a match, but what is found in a folder is entered only once.
func Expand(args []string) []string {
	w := walker{entered: map[string]bool{}, walked: map[string]bool{}}
	var folders []string
	for _, arg := range args {
		if isFolder(arg) && !slices.Equal(goRobots(arg, list(arg), false), []string{arg}) {
			folders = append(folders, arg)
			continue
		}
		w.found, w.entered[place(arg)] = append(w.found, arg), true
		if isFolder(arg) {
			folders = append(folders, arg)
		}
	}
	for w.queue = folders; len(w.queue) > 0; w.queue = w.queue[1:] {
		w.walk(w.queue[0], false)
	}
	return w.found
}

type walker struct {
	found   []string
	queue   []string        // links to folders wait here, so that a folder goes by its own name if it can
	entered map[string]bool // by place
	walked  map[string]bool // by real path
}

func (w *walker) walk(folder string, inModule bool) {
	here := realPath(folder)
	if w.walked[here] {
		return
	}
	w.walked[here] = true
	files, err := os.ReadDir(folder)
	if err != nil {
		w.enter(folder) // to be excluded, so that no submission goes missing in silence
	}
	for _, robot := range goRobots(folder, files, inModule) {
		w.enter(robot)
		inModule = inModule || has(files, "go.mod")
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		switch {
		case passedOver(file):
		case file.IsDir():
			w.walk(path, inModule)
		case isFolder(path):
			if !holds(realPath(path), here) {
				w.queue = append(w.queue, path)
			}
		case roster.KindOf(path) == roster.RoboTalk && !isSpecial(path):
			w.enter(path)
		}
	}
}

func (w *walker) enter(path string) {
	if at := place(path); !w.entered[at] {
		w.found, w.entered[at] = append(w.found, path), true
	}
}

// passedOver reports whether a file is hidden, or is what an archiver or an editor left behind.
func passedOver(file os.DirEntry) bool {
	name := file.Name()
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX"
}

func list(folder string) []os.DirEntry {
	files, _ := os.ReadDir(folder) // walk reports a failure
	return files
}

func has(files []os.DirEntry, name string) bool {
	return slices.ContainsFunc(files, func(file os.DirEntry) bool { return file.Name() == name })
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isSpecial reports whether path is a pipe or a device, which might never end.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

func holds(outer, inner string) bool {
	relative, err := filepath.Rel(outer, inner)
	return err == nil && filepath.IsLocal(relative)
}

// place is the same for all paths to one file. Two links to a file are two places.
func place(path string) string {
	if isFolder(path) {
		return realPath(path)
	}
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}

func realPath(path string) string {
	path, _ = filepath.Abs(path) // without a working folder, no relative path can be read either
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}
