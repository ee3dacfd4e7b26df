//go:build unix

package cache

import (
	"os"

	"golang.org/x/sys/unix"
)

// Become replaces this process with an arena, given the same command line. It returns only if that fails.
//
// The arena inherits a shared lock on its own file. That saves the file from Trim, for the arena may start it again.
func Become(arena string) error {
	Touch(arena)
	file, err := unix.Open(arena, unix.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer unix.Close(file)
	_ = unix.Flock(file, unix.LOCK_SH) // some file systems have no locks
	return unix.Exec(arena, os.Args, os.Environ())
}

func running(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == unix.EWOULDBLOCK
}
