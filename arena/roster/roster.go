package roster

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
)

// Roster is the robots linked into this binary.
type Roster struct {
	Stock []Entry
}

// Options say how robots are admitted.
type Options struct {
	Game   Game
	Strict bool // RoboTalk of 2007 only
	Trust  bool // lift the guard on Go robots
}

// AddFlags declares --trust and, where RoboTalk is played, --strict.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	if o.Game == Hunt {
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

// Find returns an entry for each argument, in order. One that cannot play has a Problem. Nothing is printed, and names
// may repeat.
func (r *Roster) Find(args []string, options Options) ([]Entry, error) {
	entries := make([]Entry, len(args))
	for i, arg := range args {
		entries[i] = r.linked(arg, options.Game)
		entries[i].Arg = arg
	}
	return entries, nil
}

func (r *Roster) linked(name string, game Game) Entry {
	var names []string
	for _, entry := range r.Stock {
		if entry.Plays(game) {
			if entry.Name == name {
				return entry
			}
			names = append(names, entry.Name)
		}
	}
	return Entry{Name: name, Problem: fmt.Sprintf("%q is neither a file nor a robot in this program%s\nIts robots are %s.",
		name, cli.DidYouMean(name, names), strings.Join(names, ", "))}
}

// Resolve is Find for a command that needs every robot. It shows their diagnostics, fails if any cannot play,
// and numbers the names that repeat.
func (r *Roster) Resolve(args []string, options Options) ([]Entry, error) {
	entries, err := r.Find(args, options)
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if slices.Contains(args[:i], args[i]) {
			continue
		}
		if cli.Report(entry.Diagnostics) == nil && entry.Problem != "" {
			cli.Errorf("%s", entry.Problem)
		}
		if entry.Problem != "" {
			err = errors.Join(err, cli.ErrReported)
		}
	}
	NumberRepeats(entries)
	return entries, err
}

// NumberRepeats renames each entry whose name has come before to name#2, name#3 and so on.
func NumberRepeats(entries []Entry) {
	taken, last := map[string]bool{}, map[string]int{}
	for i := range entries {
		base := entries[i].Name
		for taken[entries[i].Name] {
			last[base] = max(last[base], 1) + 1
			entries[i].Name = base + "#" + strconv.Itoa(last[base])
		}
		taken[entries[i].Name] = true
	}
}
