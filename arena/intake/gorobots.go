package intake

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

const mostGlanced = 1 << 20

// goRobots returns the Go robots that lie directly in a folder: the folder itself if its Go files are one robot's
// package, and otherwise each file. Inside a robot's module, a package with no New is only a part of that robot.
func goRobots(folder string, files []os.DirEntry, inModule bool) []string {
	var paths []string
	packages, makers := map[string]bool{}, 0
	for _, file := range files {
		if path := filepath.Join(folder, file.Name()); roster.InGoPackage(file) && !isSpecial(path) {
			name, makesRobot := glance(path)
			paths, packages[name] = append(paths, path), true
			if makesRobot {
				makers++
			}
		}
	}
	switch {
	case len(paths) == 0, inModule && makers == 0:
		return nil
	case has(files, "go.mod") && makers <= 1:
		return []string{folder}
	case makers > 1, len(packages) > 1, len(paths) == 1 && slices.ContainsFunc(files, mayBeRobot):
		return paths
	}
	return []string{folder}
}

func mayBeRobot(file os.DirEntry) bool {
	return !passedOver(file) && (file.IsDir() || strings.EqualFold(filepath.Ext(file.Name()), ".rt"))
}

// glance reads a Go file's package name, and whether it declares a robot's New. An arena has no Go parser, and the
// linker reports whatever is wrong with the file.
func glance(path string) (name string, makesRobot bool) {
	data, _ := text.ReadAtMost(path, mostGlanced)
	for line := range strings.Lines(text.Decode(data)) {
		switch words := strings.Fields(line); {
		case len(words) < 2:
		case words[0] == "package" && name == "":
			name = words[1]
		case words[0] == "func" && strings.HasPrefix(words[1], "New()") && strings.Contains(line, "Robot"):
			makesRobot = true
		}
	}
	return name, makesRobot
}
