//go:build !linux

package toolchain

import "syscall"

// endWithParent can do nothing here: the build of a run that is killed goes on to its end.
func endWithParent() *syscall.SysProcAttr { return nil }
