package toolchain

import "syscall"

// endWithParent stops a build whose result nobody is left to want.
func endWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
