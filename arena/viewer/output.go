package viewer

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/atomicfile"
)

// Output is what a command was asked to do with the replay of its match.
type Output struct {
	file Destination
	view bool
}

// AddFlags declares --replay and --view.
func (o *Output) AddFlags(flags *pflag.FlagSet) {
	flags.Var(&o.file, "replay", "save the match, for the view command")
	flags.BoolVar(&o.view, "view", false, "show the match in a browser")
}

// Wanted reports whether the match must be recorded.
func (o *Output) Wanted() bool { return o.file != "" || o.view }

// Deliver saves r and shows it, as asked.
func (o *Output) Deliver(r *replay.Replay) error {
	if o.file != "" {
		if err := replay.Write(string(o.file), r); err != nil {
			return err
		}
	}
	if o.view {
		return Open(r)
	}
	return nil
}

// Write saves r's page at path, unless a replay is there.
func Write(path string, r *replay.Replay) error {
	if holdsReplay(path) {
		return fmt.Errorf("%s is a replay, which the page would overwrite; name another file, such as match.html", path)
	}
	page, err := Page(r)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, []byte(page), 0o666)
}

// Destination is a flag that names a file to write. If its value is forgotten, it takes the next word of the
// command line, so it refuses other flags and robots' sources.
type Destination string

// Set takes the file's name.
func (d *Destination) Set(path string) error {
	switch {
	case path == "" || strings.HasPrefix(path, "-"):
		return errors.New("want the name of a file to write")
	case hasContent(path) && roster.KindOf(path) != roster.NotSource && !holdsReplay(path):
		return errors.New("that may be a robot, and would be overwritten; name another file to write")
	}
	*d = Destination(path)
	return nil
}

// Type names the value in a command's help.
func (*Destination) Type() string { return "FILE" }

func (d *Destination) String() string { return string(*d) }

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

func holdsReplay(path string) bool {
	if !hasContent(path) {
		return false
	}
	_, err := replay.Read(path)
	return err == nil
}
