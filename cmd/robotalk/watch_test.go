//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

const (
	takeScreen    = "\x1b[?1049h"
	restoreScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// watcher is someone at a terminal of 80 by 24, in which run --watch has been started.
type watcher struct {
	t        *testing.T
	command  *exec.Cmd
	keyboard *os.File
	tty      *os.File
	before   *term.State
	output   chan []byte
	unread   []byte
}

func startWatching(t *testing.T, args ...string) *watcher {
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Skipf("no terminal can be made here: %v", err)
	}
	w := &watcher{t: t, keyboard: keyboard, tty: tty, output: make(chan []byte, 4096)}
	w.check(pty.Setsize(tty, &pty.Winsize{Rows: 24, Cols: 80}))
	w.before, err = term.GetState(int(tty.Fd()))
	w.check(err)
	w.command = exec.CommandContext(t.Context(), "arena", append([]string{"run", "--watch"}, args...)...)
	w.command.Env = append(os.Environ(), "TERM=xterm")
	w.command.Stdin, w.command.Stdout, w.command.Stderr = tty, tty, tty
	w.check(w.command.Start())
	t.Cleanup(func() { tty.Close(); keyboard.Close() })
	go func() {
		for {
			chunk := make([]byte, 4096)
			n, err := keyboard.Read(chunk)
			if err != nil {
				return
			}
			w.output <- chunk[:n]
		}
	}()
	w.see(takeScreen)
	return w
}

func (w *watcher) check(err error) {
	if w.t.Helper(); err != nil {
		w.t.Fatal(err)
	}
}

func (w *watcher) press(keys string) {
	_, err := w.keyboard.WriteString(keys)
	w.check(err)
}

// see reads up to and including some text, and returns what came before it.
func (w *watcher) see(text string) string {
	for w.t.Helper(); ; {
		if before, after, found := bytes.Cut(w.unread, []byte(text)); found {
			w.unread = after
			return string(before)
		}
		select {
		case chunk := <-w.output:
			w.unread = append(w.unread, chunk...)
		case <-time.After(time.Minute):
			w.t.Fatalf("%q did not appear in %q", text, w.unread)
		}
	}
}

func (w *watcher) seeTerminalRestored(exitCode int) {
	w.see(restoreScreen)
	_ = w.command.Wait()
	after, err := term.GetState(int(w.tty.Fd()))
	w.check(err)
	if got := w.command.ProcessState.ExitCode(); got != exitCode || !reflect.DeepEqual(after, w.before) {
		w.t.Errorf("exit code %d, want %d; the terminal was %v, and is %v", got, exitCode, w.before, after)
	}
}

func TestWatchRestoresTheTerminalHoweverItEnds(t *testing.T) {
	signal := func(s syscall.Signal) func(*watcher) {
		return func(w *watcher) { w.check(w.command.Process.Signal(s)) }
	}
	for name, c := range map[string]struct {
		end  func(*watcher)
		code int
	}{
		"played out": {func(w *watcher) { w.press("++++++++++") }, 0},
		"q":          {func(w *watcher) { w.press("q") }, 0},
		"Ctrl-C":     {func(w *watcher) { w.press("\x03") }, 130},
		"SIGINT":     {signal(syscall.SIGINT), 130},
		"SIGTERM":    {signal(syscall.SIGTERM), 143},
		"SIGHUP":     {signal(syscall.SIGHUP), 129},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := startWatching(t, "--speed", "1", "sweeper", "hunter")
			c.end(w)
			if w.seeTerminalRestored(c.code); c.code == 0 {
				w.see("wins with")
			}
		})
	}
}

func TestWatchStepsBothWaysAndFollowsARobotOnALargeBoard(t *testing.T) {
	w := startWatching(t, "--speed", "1", "--rows", "100", "--columns", "100", "--during", "1-2", "sweeper", "hunter")
	w.press("\x1b[C\x1b[C")
	w.see("Round 2 of")
	w.press("\x1b[D")
	w.see("Round 1 of")
	w.press("\t")
	w.see("rows 81-99, columns 60-99, following robot 2")
	if lines := 1 + strings.Count(w.see("q: quit"), "\n"); lines != 24 {
		t.Errorf("a frame has %d lines", lines)
	}
	w.press("q")
	w.seeTerminalRestored(0)
}
