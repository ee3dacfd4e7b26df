//go:build unix

package isolate

import (
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// wardenScript waits for its input to end, as it does however this process dies, and then kills its process group.
const wardenScript = "trap '' HUP INT TERM; read line; kill -s KILL 0"

// family is a child and all that it starts: a process group, led by a warden if the system has a shell.
type family struct {
	child  *os.Process
	warden *exec.Cmd
	once   sync.Once
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{warden: startWarden()}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if f.warden != nil {
		cmd.SysProcAttr.Pgid = f.warden.Process.Pid
	}
	if err := cmd.Start(); err != nil {
		f.dismissWarden()
		return nil, err
	}
	f.child = cmd.Process
	return f, nil
}

func startWarden() *exec.Cmd {
	warden := exec.Command("/bin/sh", "-c", wardenScript)
	warden.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := warden.StdinPipe(); err != nil || warden.Start() != nil { // Wait closes the pipe
		return nil
	}
	return warden
}

func (f *family) dismissWarden() {
	if f.warden != nil {
		_ = syscall.Kill(-f.warden.Process.Pid, syscall.SIGKILL)
		_ = f.warden.Wait()
	}
}

// kill ends the group, and those of the child's descendants that have left it.
func (f *family) kill() {
	f.once.Do(func() {
		if f.child.Signal(syscall.Signal(0)) == nil { // once it has been waited for, its number may be another's
			for _, pid := range append(descendants(f.child.Pid), -f.child.Pid) {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
			_ = f.child.Kill()
		}
		f.dismissWarden()
	})
}

// divertStreams returns this process's standard input and output, and leaves nothing and standard error in their place.
func divertStreams(nothing *os.File) (in, out *os.File, err error) {
	if in, err = divert(os.Stdin, nothing); err == nil {
		out, err = divert(os.Stdout, os.Stderr)
	}
	return in, out, err
}

func divert(stream, to *os.File) (*os.File, error) {
	moved, err := unix.FcntlInt(stream.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(moved), stream.Name()), unix.Dup2(int(to.Fd()), int(stream.Fd()))
}
