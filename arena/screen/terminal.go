package screen

import (
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/term"
)

const (
	// The alternate screen, with no cursor, and with long lines clipped instead of wrapped.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	leaveScreen = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l"
	cursorHome  = "\x1b[H"
	clearLine   = "\x1b[m\x1b[K"
	clearBelow  = "\x1b[J"

	usualWidth, usualHeight = 80, 24
	exitBySignal            = 128 // plus the signal's number, as shells report it
)

// terminal is the user's terminal while it is taken over.
type terminal struct {
	keys    chan key
	signals chan os.Signal
	cooked  *term.State // nil if there is no keyboard

	mutex  sync.Mutex
	shown  string
	closed bool
}

func openTerminal() *terminal {
	t := &terminal{keys: make(chan key, 16), signals: make(chan os.Signal, 1)}
	signal.Notify(t.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	if cooked, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		t.cooked = cooked
		go readKeys(os.Stdin, t.press)
	}
	_, _ = os.Stdout.WriteString(enterScreen) // draw reports a terminal that has gone
	go func() {
		if received, ok := (<-t.signals).(syscall.Signal); ok {
			t.exit(received)
		}
	}()
	return t
}

// press acts on Ctrl-C at once, since the show may be waiting for a robot.
func (t *terminal) press(pressed key) {
	if pressed == keyInterrupt {
		t.exit(syscall.SIGINT)
	}
	select {
	case t.keys <- pressed:
	default:
	}
}

func (t *terminal) exit(cause syscall.Signal) {
	leave := func() {
		t.restoreKeyboard()
		os.Exit(exitBySignal + int(cause))
	}
	time.AfterFunc(time.Second, leave) // in case the terminal takes no more output
	t.close()
	leave()
}

func (t *terminal) restoreKeyboard() {
	if t.cooked != nil {
		_ = term.Restore(int(os.Stdin.Fd()), t.cooked)
	}
}

func (t *terminal) close() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.closed {
		return
	}
	t.closed = true
	_, _ = os.Stdout.WriteString(leaveScreen)
	t.restoreKeyboard()
	signal.Stop(t.signals)
	close(t.signals)
}

func (*terminal) size() (width, height int) {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || width == 0 || height == 0 {
		return usualWidth, usualHeight
	}
	return width, height
}

// draw replaces what is on the screen, in one write so that it does not flicker.
func (t *terminal) draw(lines []string) error {
	frame := cursorHome + clearLine + strings.Join(lines, "\r\n"+clearLine) + clearBelow
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.closed || frame == t.shown {
		return nil
	}
	t.shown = frame
	_, err := os.Stdout.WriteString(frame)
	return err
}
