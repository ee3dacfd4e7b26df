package viewer

import (
	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/replay"
)

// Output is what a command was asked to do with the replay of its match.
type Output struct {
	file string
	view bool
}

// AddFlags declares --replay and --view.
func (o *Output) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.file, "replay", "", "save the match in `FILE`, for the view command")
	flags.BoolVar(&o.view, "view", false, "show the match in a browser")
}

// Wanted reports whether the match must be recorded.
func (o *Output) Wanted() bool { return o.file != "" || o.view }

// Deliver saves r and shows it, as asked.
func (o *Output) Deliver(r *replay.Replay) error {
	if o.file != "" {
		if err := replay.Write(o.file, r); err != nil {
			return err
		}
	}
	if o.view {
		return Open(r)
	}
	return nil
}
