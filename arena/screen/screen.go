// Package screen animates a match in the terminal, and puts the terminal back however that ends.
package screen

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
)

// Show is something to animate.
type Show interface {
	// Step moves on, or reports false if the show is over.
	Step() bool
	// Frame draws how things stand. Lines may hold colours, and what does not fit is clipped.
	Frame(width, height int) []string
}

// Rewinder is a Show that can run backward.
type Rewinder interface{ Back() bool }

// Focuser is a Show that follows one robot at a time.
type Focuser interface{ FocusNext() }

const (
	defaultSpeed = 10
	maxSpeed     = 100_000
	frameTime    = time.Second / 30
	lastLook     = 1500 * time.Millisecond // for which the last frame stays up
)

// SpeedVar declares --speed, in steps a second. Its default is what speed holds now, or else 10.
func SpeedVar(flags *pflag.FlagSet, speed *int, steps string) {
	if *speed == 0 {
		*speed = defaultSpeed
	}
	cli.WholeVar(flags, speed, "speed", 1, maxSpeed, "how many "+steps+" a second --watch shows")
}

// Window returns the stretch of size squares that shows when there is only so much room. It keeps the focus well
// inside, and moves in leaps, since a board that slid with every step could not be followed.
func Window(focus, size, room int) (first, count int) {
	count = max(1, min(size, room))
	leap := max(1, count/2)
	return max(0, min(focus/leap*leap-(count-leap)/2, size-count)), count
}

// Play animates a show at speed steps a second, until it is over or the user quits. Ctrl-C and signals end the program.
// If standard output is no terminal, Play says so and takes no step.
func Play(show Show, speed int) error {
	if !cli.IsTerminal(os.Stdout) {
		cli.Errorf("the output is not a terminal, so --watch shows only the result")
		return nil
	}
	t := openTerminal()
	defer t.close()
	p := player{show: show, speed: speed}
	frames := time.NewTicker(frameTime)
	defer frames.Stop()
	for p.over < lastLook {
		if err := t.draw(p.frame(t.size())); err != nil {
			return err
		}
		select {
		case pressed := <-t.keys:
			if pressed == keyQuit {
				return nil
			}
			p.press(pressed)
		case <-frames.C:
			p.tick()
		}
	}
	return nil
}

// player keeps a show's pace.
type player struct {
	show   Show
	speed  int
	paused bool
	owed   float64       // steps that are due
	over   time.Duration // since the show ended
}

func (p *player) tick() {
	if p.paused {
		return
	}
	if p.over > 0 {
		p.over += frameTime
		return
	}
	began := time.Now()
	for p.owed += float64(p.speed) * frameTime.Seconds(); p.owed >= 1; p.owed-- {
		if !p.show.Step() {
			p.over = frameTime
		}
		if p.over > 0 || time.Since(began) > frameTime { // a slow show is not hurried, so that it is still drawn
			p.owed = 1
		}
	}
}

func (p *player) press(pressed key) {
	switch pressed {
	case keyPause:
		p.paused = !p.paused
	case keyForward:
		if p.paused = true; p.over == 0 && !p.show.Step() {
			p.over = frameTime
		}
	case keyBack:
		if rewinder, ok := p.show.(Rewinder); ok {
			p.paused, p.over = true, 0
			rewinder.Back()
		}
	case keyFaster:
		p.speed = min(2*p.speed, maxSpeed)
	case keySlower:
		p.speed = max(p.speed/2, 1)
	case keyFocus:
		if focuser, ok := p.show.(Focuser); ok {
			focuser.FocusNext()
		}
	}
}

func (p *player) frame(width, height int) []string {
	lines := p.show.Frame(width, max(1, height-1))
	return append(lines[:min(len(lines), height-1)], p.keyLine())
}

func (p *player) keyLine() string {
	pause, step, focus := "pause", "right", ""
	if p.paused {
		pause = "play"
	}
	if _, ok := p.show.(Rewinder); ok {
		step = "left/right"
	}
	if _, ok := p.show.(Focuser); ok {
		focus = "  tab: robot"
	}
	return fmt.Sprintf("q: quit  space: %s  %s: step  +/-: speed (%d/s)%s", pause, step, p.speed, focus)
}
