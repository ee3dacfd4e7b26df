package command

import (
	"fmt"
	"math"
	"os"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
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
			"run --seed 7 --trace mine.rt",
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
	r.admit.AddFlags(flags)
}

func (r *run) checkUsage(args []string) error {
	switch {
	case len(args) == 0:
		return cli.Usagef("name the robots to play, such as: run mine.rt hunter")
	case len(args) > hunt.MaxRobots:
		return cli.Usagef("a match seats at most %d robots, not %d; for more, use tournament", hunt.MaxRobots, len(args))
	case r.trace && r.json:
		return cli.Usagef("--trace and --json cannot go together")
	case r.trace && r.flags.Changed("matches"):
		return cli.Usagef("--trace follows one match, so it cannot go with --matches")
	}
	return nil
}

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

func (r *run) playOne(entries []roster.Entry) error {
	single := huntgame.Single{Seed: r.seed, Entries: entries, Log: func(seat int, line string) {
		fmt.Fprintln(os.Stderr, text.Printable(entries[seat].Name+": "+line))
	}}
	var trace *report.Trace
	if r.trace {
		trace = report.NewTrace(os.Stdout, entries)
		single.Observer = trace
	}
	result, board, err := r.game.PlayOne(single)
	if err != nil {
		return err
	}
	match := report.Match{Seed: r.seed, Entries: entries, Result: result, Board: board}
	switch {
	case r.trace:
		return trace.Flush()
	case r.json:
		return cli.PrintJSON(match.JSON())
	default:
		return cli.Print(match.Text(cli.UseColour(os.Stdout)))
	}
}
