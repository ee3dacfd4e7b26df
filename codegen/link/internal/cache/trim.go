package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A limit keeps the things last used, and any so lately used that another run may be about to need it.
type limit struct {
	keep  int
	grace time.Duration
}

var (
	arenaLimit  = limit{keep: 12, grace: 2 * time.Second}
	moduleLimit = limit{keep: 2, grace: time.Hour}
	robotLimit  = limit{keep: 200, grace: time.Hour}
	workLimit   = limit{keep: 0, grace: time.Hour}
)

// Trim removes what has gone longest unused. What cannot be removed now is left for the next time.
func (c Cache) Trim(current Module) {
	arenaLimit.trim(filepath.Join(c.root, "arenas"))
	moduleLimit.trim(filepath.Join(c.root, "modules"))
	robotLimit.trim(filepath.Join(current.Dir, "linked"))
	workLimit.trim(filepath.Join(current.Dir, "work"))
}

func (l limit) trim(folder string) {
	entries, _ := os.ReadDir(folder)
	if len(entries) <= l.keep {
		return
	}
	var ours []fs.FileInfo // the user chooses the cache's folder, and may keep other things there
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && isKey(strings.TrimSuffix(entry.Name(), ".exe")) {
			ours = append(ours, info)
		}
	}
	slices.SortFunc(ours, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range ours[min(l.keep, len(ours)):] {
		if path := filepath.Join(folder, info.Name()); time.Since(info.ModTime()) > l.grace && !running(path) {
			_ = os.RemoveAll(path)
		}
	}
}
