package command

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/huntreplay/explain"
	"github.com/robotalk/robotalk/arena/huntreplay/watch"
	"github.com/robotalk/robotalk/arena/screen"
)

// story is the flags, of run and of view, that show a recorded match of Hunt in the terminal.
type story struct {
	explain, watch bool
	options        explain.Options
	robot          string
	speed          int
	flags          *pflag.FlagSet
}

func (s *story) addFlags(flags *pflag.FlagSet, during string) {
	s.flags, s.options = flags, explain.Options{Seat: explain.Everyone, Rounds: huntreplay.AllRounds()}
	flags.BoolVar(&s.explain, "explain", false, "tell what came of each turn")
	flags.BoolVar(&s.options.Stack, "stack", false, "with --explain, add each turn's senses, calls and variables")
	flags.BoolVar(&s.watch, "watch", false, "animate the match in the terminal")
	screen.SpeedVar(flags, &s.speed, "rounds")
	flags.StringVar(&s.robot, "robot", "", "the robot that --explain or --watch follows, by `NAME` or seat")
	flags.Var(&s.options.Rounds, "during", during)
}

func (s *story) wanted() bool { return s.explain || s.watch }

func (s *story) checkUsage() error {
	switch {
	case s.options.Stack && !s.explain:
		return cli.Usagef("--stack needs --explain")
	case s.flags.Changed("speed") && !s.watch:
		return cli.Usagef("--speed needs --watch")
	case s.flags.Changed("robot") && !s.wanted():
		return cli.Usagef("--robot needs --explain or --watch")
	}
	return nil
}

// findRobot settles which seat --robot means.
func (s *story) findRobot(names []string) error {
	if !s.flags.Changed("robot") {
		return nil
	}
	if s.options.Seat = slices.Index(names, s.robot); s.options.Seat >= 0 {
		return nil
	}
	if seat, err := strconv.Atoi(s.robot); err == nil && seat >= 1 && seat <= len(names) {
		s.options.Seat = seat - 1
		return nil
	}
	return cli.Usagef("--robot %q is not in this match%s\nGive a seat's number, or one of: %s",
		s.robot, cli.DidYouMean(s.robot, names), strings.Join(names, ", "))
}

func (s *story) tell(recording *huntreplay.Recording) (err error) {
	switch {
	case s.explain:
		err = explain.Write(os.Stdout, recording, s.options)
	case s.watch:
		err = screen.Play(watch.New(recording, s.options.Rounds, max(s.options.Seat, 0), cli.UseColour(os.Stdout)), s.speed)
	}
	if missing := recording.Missing(s.options.Rounds); missing != "" {
		cli.Errorf("%s", missing)
	}
	return err
}

// given reports whether a flag was set, and not to false.
func given(flags *pflag.FlagSet, name string) bool {
	return flags.Changed(name) && flags.Lookup(name).Value.String() != "false"
}

// atMostOne refuses flags that would each take over the output.
func atMostOne(flags *pflag.FlagSet, names ...string) error {
	names = slices.DeleteFunc(names, func(name string) bool { return !given(flags, name) })
	if len(names) > 1 {
		return cli.Usagef("--%s and --%s cannot go together", names[0], names[1])
	}
	return nil
}
