package isolate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
)

func (p *Process) start() (err error) {
	if p.Limits, err = ReadLimits(); err != nil {
		return err
	}
	if !p.spec.Self {
		p.cmd = exec.Command(p.spec.Command[0], p.spec.Command[1:]...)
	} else if p.cmd, err = selfCommand(p.spec.Command); err != nil {
		return err
	}
	stdin, in, inErr := os.Pipe()
	out, stdout, outErr := os.Pipe()
	printed, stderr, printErr := os.Pipe()
	defer closeAll(stdin, stderr)
	if err = errors.Join(inErr, outErr, printErr); err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, stderr
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		closeAll(in, out, stdout, printed)
		return err
	}
	if p.spec.Brisk {
		_ = out.Fd() // which makes reads block
	}
	p.in, p.out, p.farEnd, p.relay = in, out, stdout, startRelay(printed, os.Stderr, p.spec)
	return nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

func explainStart(err error) string {
	if failure, ok := errors.AsType[*exec.Error](err); ok {
		if _, err := os.Stat(failure.Name); err == nil && errors.Is(failure, exec.ErrNotFound) {
			return fmt.Sprintf("%s is not on the PATH; for the file in this folder, write ./%[1]s", failure.Name)
		}
		return failure.Name + ": " + failure.Err.Error()
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		message := failure.Path + ": " + failure.Err.Error()
		if errors.Is(failure, fs.ErrPermission) {
			message += "; if it is a script, put its interpreter first, as in 'exec:python3 bot.py'"
		}
		return message
	}
	return err.Error()
}
