package roster

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Kind is the language of a robot's source.
type Kind uint8

// The kinds of source.
const (
	NotSource Kind = iota
	RoboTalk       // a .rt or .txt file
	Go             // a .go file, or a folder that holds a Go package
)

// KindOf says what is at path. Where nothing is, it goes by the name alone.
func KindOf(path string) Kind {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		files, _ := os.ReadDir(path) // a folder that cannot be read holds no robot
		if slices.ContainsFunc(files, InGoPackage) {
			return Go
		}
		return NotSource
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".rt", ".txt":
		return RoboTalk
	case ".go":
		return Go
	}
	return NotSource
}

// InGoPackage reports whether a file in a folder is part of its Go package. Tests and hidden files are not.
func InGoPackage(file os.DirEntry) bool {
	name := file.Name()
	return !file.IsDir() && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && name[0] != '.' && name[0] != '_'
}

// NameOf returns the name of the robot at path: a file's without its extension, or a folder's.
func NameOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if absolute, err := filepath.Abs(path); err == nil {
			return filepath.Base(absolute)
		}
	}
	return stem(path)
}

func stem(path string) string {
	base := filepath.Base(path)
	return cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base)
}
