package command

import (
	"math"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
)

func runCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    "run",
		Args:    "BOT...",
		Summary: "Play a game between robots, numbered in the order given",
		About:   namingRobots,
		Examples: []string{
			"courier run dillard ace",
			"courier run --watch --map harbour mine.go dillard",
			"courier run --map town.map --packs town.packs --start 1,1 ace",
			"courier run --matches 1000 mine.go ace dillard dillard",
		},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			r := &run{host: host{robots: robots}, matches: 1}
			r.addFlags(flags)
			cli.WholeVar(flags, &r.matches, "matches", 1, math.MaxInt64, "play this many games, on consecutive seeds, and sum them up")
			cli.JobsVar(flags, &r.jobs)
			return r.run
		},
	}
}

type run struct {
	host
	matches int64
	jobs    int
}

func (r *run) run(args []string) error {
	switch {
	case len(args) == 0:
		return cli.Usagef("name the robots to play, such as: courier run dillard ace")
	case len(args) > courier.MaxRobots:
		return cli.Usagef("a game seats at most %d robots, not %d", courier.MaxRobots, len(args))
	case r.matches > 1 && (r.watcher.wanted || r.output.Wanted()):
		return cli.Usagef("--watch, --replay and --view follow one game, so they cannot go with --matches")
	}
	entries, scenario, err := r.prepare(args, len(args))
	if err != nil {
		return err
	}
	if r.matches > 1 {
		series := game.Series{Game: &r.game, Entries: entries, FirstSeed: r.seed, Matches: r.matches, Jobs: r.jobs}
		return report.Series(series, r.admit, r.json)
	}
	return r.play(scenario, entries, nil)
}
