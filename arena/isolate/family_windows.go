package isolate

import (
	"os"
	"os/exec"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a child and all that it starts: a job, which Windows ends when its handle closes, however this process dies.
type family struct {
	child *os.Process
	job   windows.Handle
	once  sync.Once

	cpu      time.Duration
	computed time.Time // when cpu last grew
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process)) // fails if it has already ended
	})
	return &family{child: cmd.Process, job: job}, nil
}

// measure takes a child that has lately had a processor to be waiting for one: Windows does not readily tell.
func (f *family) measure(bool) usage {
	const lately = 500 * time.Millisecond
	var accounts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, in units of 100 ns
		user, kernel int64
		_            [4]int64
	}
	if windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil) != nil {
		return usage{}
	}
	if cpu := time.Duration(accounts.user+accounts.kernel) * 100; cpu > f.cpu {
		f.cpu, f.computed = cpu, time.Now()
	}
	return usage{cpu: f.cpu, ready: time.Since(f.computed) < lately}
}

func capMemory(int64) {}

func (f *family) kill() {
	f.once.Do(func() {
		_ = f.child.Kill()
		_ = windows.CloseHandle(f.job)
	})
}

// divertStreams returns this process's standard input and output, and leaves nothing and standard error in their place.
// It changes the files themselves, since a package may have kept a pointer to one.
func divertStreams(nothing *os.File) (in, out *os.File, err error) {
	in, out = new(*os.Stdin), new(*os.Stdout)
	*os.Stdin, *os.Stdout = *nothing, *os.Stderr
	return in, out, nil
}
