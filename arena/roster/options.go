package roster

import "github.com/spf13/pflag"

// Options say how robots are admitted.
type Options struct {
	Game   Game // "" for either
	Strict bool // RoboTalk of 2007 only
	Trust  bool // lift the guard on Go robots
}

// AddFlags declares --trust and, where RoboTalk is played, --strict.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	if o.Game != Courier {
		flags.BoolVar(&o.Strict, "strict", false, "accept the 2007 language only")
	}
	flags.BoolVar(&o.Trust, "trust", false, "let Go robots use the whole standard library")
}

// Args returns the flags that give these options again.
func (o Options) Args() (args []string) {
	if o.Strict {
		args = append(args, "--strict")
	}
	if o.Trust {
		args = append(args, "--trust")
	}
	return args
}
