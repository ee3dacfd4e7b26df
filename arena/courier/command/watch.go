package command

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/screen"
	"github.com/robotalk/robotalk/internal/text"
)

const turnsPerSecond = 20

// watcher shares the terminal between the live view and the robots' logs.
type watcher struct {
	wanted bool
	speed  int
	held   *replay.Log // the lines that wait for the view to close
}

func (w *watcher) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&w.wanted, "watch", false, "show the game live in the terminal")
	w.speed = turnsPerSecond
	screen.SpeedVar(flags, &w.speed, "turns")
}

// watch plays a show until it ends or the user has seen enough.
func (w *watcher) watch(show screen.Show) error {
	if !cli.IsTerminal(os.Stderr) {
		return screen.Play(show, w.speed)
	}
	w.held = new(replay.Log)
	err := screen.Play(show, w.speed)
	for _, line := range w.held.Lines {
		fmt.Fprintln(os.Stderr, line.Text)
	}
	if w.held.Dropped > 0 {
		cli.Errorf("left out %s; to keep all, send standard error to a file", cli.Count(w.held.Dropped, "logged line", "logged lines"))
	}
	w.held = nil
	return err
}

func (w *watcher) log(name, line string) {
	if line = text.Printable(name + ": " + line); w.held != nil {
		w.held.Add(0, line)
	} else {
		fmt.Fprintln(os.Stderr, line)
	}
}
