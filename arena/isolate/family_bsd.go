//go:build unix && !linux

package isolate

import "syscall"

func descendants(int) []int { return nil }

func dieWithParent(*syscall.SysProcAttr) {}
