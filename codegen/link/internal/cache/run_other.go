//go:build !unix

package cache

import (
	"os"
	"os/signal"
)

// Become runs an arena with this process's command line, and exits as it does. It returns only if it cannot be started.
func Become(arena string) error {
	Touch(arena)
	child, err := os.StartProcess(arena, os.Args, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	if err != nil {
		return err
	}
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the arena gets it too, and decides
	state, err := child.Wait()
	if err != nil {
		return err
	}
	os.Exit(state.ExitCode())
	return nil
}

// running need not know: Windows refuses to remove a program that is running.
func running(string) bool { return false }
