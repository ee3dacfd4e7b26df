package link

import (
	"io/fs"
	"strings"

	"github.com/robotalk/robotalk"
)

// Sources returns the files that an arena is built from, by their paths in the module.
func Sources() map[string][]byte {
	files := map[string][]byte{}
	// Reading what is embedded cannot fail.
	_ = fs.WalkDir(robotalk.Sources, ".", func(path string, entry fs.DirEntry, _ error) error {
		if entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if !entry.IsDir() && !strings.HasSuffix(path, "_test.go") {
			files[path], _ = robotalk.Sources.ReadFile(path)
		}
		return nil
	})
	return files
}
