// Package cache keeps unpacked sources and linked arenas between runs.
//
// Everything in it is named by a hash of what it was made from, and every file appears by a rename. So runs need no lock
// to share it, and one that is killed leaves only litter, which a later run clears.
//
//	arenas/KEY             a linked arena
//	modules/KEY/           the tool's sources, as a module to build in
//	modules/KEY/linked/KEY a robot's Go packages
//	modules/KEY/work/KEY   a build in progress
package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	goruntime "runtime"
	"time"

	"github.com/robotalk/robotalk/internal/atomicfile"
)

// Variable is the environment variable that moves the cache.
const Variable = "ROBOTALK_CACHE"

// Cache is the folder that holds it all.
type Cache struct{ root string }

// Open finds the cache, and makes nothing yet.
func Open() (Cache, error) {
	root := os.Getenv(Variable)
	if root == "" {
		caches, err := os.UserCacheDir()
		if err != nil {
			return Cache{}, Unusable(err)
		}
		root = filepath.Join(caches, "robotalk")
	}
	root, err := filepath.Abs(root)
	return Cache{root}, err
}

// Unusable explains a failure to use the cache.
func Unusable(err error) error {
	return fmt.Errorf("cannot use the cache of compiled robots: %w\nSet %s to a folder that you can write to", err, Variable)
}

// Arena is where the arena with this key is, or will be.
func (c Cache) Arena(key Key) string {
	path := filepath.Join(c.root, "arenas", string(key))
	if goruntime.GOOS == "windows" {
		path += ".exe"
	}
	return path
}

// KeepArena moves a binary into the cache.
func (c Cache) KeepArena(key Key, binary string) error {
	path := c.Arena(key)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return Unusable(err)
	}
	if err := os.Rename(binary, path); err != nil && !Touch(path) { // Windows will not replace a twin that is running
		return Unusable(err)
	}
	return nil
}

// Files is the contents of files, by their paths with forward slashes.
type Files map[string][]byte

// Write makes the files in a folder hold these contents. It leaves alone those that already do.
func (f Files) Write(folder string) error {
	for name, data := range f {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return Unusable(err)
		}
		if err := atomicfile.Write(path, data, 0o600); err != nil {
			return Unusable(err)
		}
	}
	Touch(folder)
	return nil
}

// Touch marks a file or folder as just used, and reports whether it is there.
func Touch(path string) bool { return os.Chtimes(path, time.Time{}, time.Now()) == nil }
