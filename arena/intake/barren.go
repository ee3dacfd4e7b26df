package intake

import (
	"os"
	"path/filepath"
	"slices"
)

// Barren returns the folders that are likely to be submissions, but in which no robot was found: those named in args
// or, if only one is, those directly in it. The folder for the results is not one.
func Barren(args, found []string, results string) []string {
	folders := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return !isFolder(arg) })
	if len(folders) == 1 && !slices.Contains(found, folders[0]) {
		for _, file := range list(folders[0]) {
			if file.IsDir() && !passedOver(file) {
				folders = append(folders, filepath.Join(folders[0], file.Name()))
			}
		}
	}
	fruitful := map[string]bool{realPath(results): true}
	for _, robot := range found {
		if _, err := os.Lstat(robot); err != nil {
			continue
		}
		for path := place(robot); path != filepath.Dir(path); path = filepath.Dir(path) {
			fruitful[path] = true
		}
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return fruitful[realPath(folder)] })
}
