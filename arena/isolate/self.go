package isolate

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
)

// workerVariable marks a child that is this program, so that one which does not call Work cannot breed.
const workerVariable = "ROBOTALK_WORKER"

// What a child that is this program writes among its output, for its parent alone.
const (
	begunMark  = "\x00robotalk begun\x00" // what came before is from package initialisers, which the parent has run too
	commitMark = "\x00robotalk commit\x00"
)

func selfCommand(args []string) (*exec.Cmd, error) {
	if os.Getenv(workerVariable) != "" {
		return nil, errors.New("a worker cannot start another")
	}
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	cmd.Args[0] = os.Args[0]
	// Each child has one core. Given more, it would hop between them, and take from the other jobs.
	cmd.Env = append(os.Environ(), workerVariable+"=1", "GOMAXPROCS=1", "GOTRACEBACK=single")
	return cmd, nil
}

// awaitWork reads up to the point at which the child called Work. It says no more until it is spoken to.
func (p *Process) awaitWork() error {
	p.Expect(p.Limits.Start())
	defer p.Rest()
	var tail []byte
	for buffer := make([]byte, 4096); !bytes.HasSuffix(tail, []byte(begunMark)); {
		n, err := p.Read(buffer)
		if err != nil {
			return err
		}
		tail = append(tail[max(0, len(tail)-len(begunMark)):], buffer[:n]...)
	}
	_, err := p.Write([]byte{'\n'})
	return err
}

// Work is Host for a child that was started with Spec.Self.
func Work(serve func(in io.Reader, out io.Writer) error) error {
	if os.Getenv(workerVariable) == "" {
		return errors.New("this command is for the program's own use")
	}
	return Host(func(in io.Reader, out io.Writer) error {
		_, _ = os.Stderr.WriteString(begunMark)
		if _, err := io.WriteString(out, begunMark); err != nil {
			return err
		}
		if _, err := io.ReadFull(in, make([]byte, 1)); err != nil {
			return err
		}
		return serve(in, out)
	})
}

// Commit lets a Tentative child's parent pass on what it has printed so far.
func Commit() { _, _ = os.Stderr.WriteString(commitMark) }

// Host readies this process to run robots, and calls serve with its standard input and output.
// The robots get neither: they read nothing, and what they print goes to standard error.
func Host(serve func(in io.Reader, out io.Writer) error) error {
	limits, err := ReadLimits()
	if err != nil {
		return err
	}
	debug.SetMaxStack(int(min(limits.Memory/4, 1<<30))) // Go's own limit takes seconds to reach
	debug.SetMemoryLimit(limits.Memory / 4 * 3)         // so that garbage is never what breaks the limit
	capMemory(limits.Memory + 1<<30)
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return err
	}
	in, out, err := divertStreams(nothing)
	if err != nil {
		return err
	}
	returned := false
	defer func() {
		if failure := recover(); failure != nil {
			panic(failure)
		} else if !returned {
			panic("it called runtime.Goexit")
		}
	}()
	err = serve(in, out)
	returned = true
	return err
}
