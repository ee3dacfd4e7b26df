// Package atomicfile writes a file so that a reader, or a crash, finds either all of the old or all of the new.
package atomicfile

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// Write replaces the file at path, or what it links to. An existing file keeps its permissions; a new one gets perm.
// A device or a pipe, which cannot be replaced, is written to.
func Write(path string, data []byte, perm fs.FileMode) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, perm)
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if err := replace(target, data, perm, old); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)} // the temporary name would only confuse
	}
	return nil
}

func replace(path string, data []byte, perm fs.FileMode, old fs.FileInfo) error {
	name := filepath.Join(filepath.Dir(path), "."+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	defer file.Close()
	if old != nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(name, path)
}
