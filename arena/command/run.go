package command

import (
	"cmp"
	"math"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/viewer"
)

const namingRobots = `A robot is named by one of:
  mine.rt         a RoboTalk program (.rt or .txt)
  bot.go, bot/    a Go robot: a file or a folder that exports func New() runtime.Robot
  exec:COMMAND    a program that speaks the pipe protocol
  hunter          a robot linked into this program`

func runCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    "run",
		Args:    "ROBOT...",
		Summary: "Play Hunt with one to four robots, seated in the order given",
		About:   namingRobots,
		Examples: []string{
			"run mine.rt hunter",
			"run --view mine.rt sweeper hunter",
			"run --seed 7 --explain --robot mine --during 20-30 --stack mine.rt hunter",
			"run --matches 10000 mine.rt sweeper wanderer hunter",
		},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			r := &run{robots: robots, admit: roster.Options{Game: roster.Hunt}, matches: 1}
			r.addFlags(flags)
			return r.run
		},
	}
}

type run struct {
	robots  *roster.Roster
	admit   roster.Options
	game    huntgame.Game
	seed    uint64
	matches int64
	jobs    int
	json    bool
	trace   bool
	output  viewer.Output
	story   story
	flags   *pflag.FlagSet
}

func (r *run) addFlags(flags *pflag.FlagSet) {
	r.flags = flags
	cli.SeedVar(flags, &r.seed, "deals the board and seeds the robots")
	r.game.AddFlags(flags)
	cli.WholeVar(flags, &r.matches, "matches", 1, math.MaxInt64, "play this many matches, on consecutive seeds, and sum them up")
	cli.JobsVar(flags, &r.jobs)
	flags.BoolVar(&r.json, "json", false, "print the result as JSON")
	flags.BoolVar(&r.trace, "trace", false, "print one line a turn")
	r.output.AddFlags(flags)
	r.story.addFlags(flags, "show and record only these rounds, such as 20-30")
	r.admit.AddFlags(flags)
}

func (r *run) checkUsage(args []string) error {
	switch {
	case len(args) == 0:
		return cli.Usagef("name the robots to play, such as: run mine.rt hunter")
	case len(args) > hunt.MaxRobots:
		return cli.Usagef("a match seats at most %d robots, not %d; for more, use tournament", hunt.MaxRobots, len(args))
	case r.flags.Changed("during") && !r.recorded():
		return cli.Usagef("--during needs --explain, --watch, --view or --replay")
	}
	for _, name := range []string{"trace", "replay", "view", "explain", "watch"} {
		if given(r.flags, name) && r.flags.Changed("matches") {
			return cli.Usagef("--%s follows one match, so it cannot go with --matches", name)
		}
	}
	return cmp.Or(atMostOne(r.flags, "trace", "json", "explain", "watch"), r.story.checkUsage())
}

func (r *run) recorded() bool { return r.output.Wanted() || r.story.wanted() }

func (r *run) run(args []string) error {
	if err := r.checkUsage(args); err != nil {
		return err
	}
	entries, err := r.robots.Resolve(args, r.admit)
	if err != nil {
		return err
	}
	if err := r.game.Prepare(); err != nil {
		return err
	}
	if r.matches > 1 {
		series := game.Series{Game: &r.game, Entries: entries, FirstSeed: r.seed, Matches: r.matches, Jobs: r.jobs}
		return report.Series(series, r.admit, r.json)
	}
	return r.playOne(entries)
}
