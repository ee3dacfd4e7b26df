package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/intake"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/internal/version"
)

const about = `A folder is searched for robots at any depth. Those that do not compile are excluded, and the rest play.
Every entry plays the same number of matches on the same boards, and each table plays in every order of its seats.
Entries are ranked by mean score.

With --out, the folder gets standings.csv, report.html and a record for 'appeal'. If the playoff is stopped,
the same command goes on with it. To spread it over machines, give each a --shard, and then 'merge' their folders.`

// Command returns the tournament command of a game, whose flags have not yet been declared.
func Command(robots *roster.Roster, g game.Game, examples ...string) cli.Command {
	return cli.Command{
		Name:     "tournament",
		Args:     "ROBOT_OR_FOLDER...",
		Summary:  "Rank a whole class of robots in a fair playoff",
		About:    about,
		Examples: examples,
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			c := &command{roster: robots, playoff: playoff{
				game: g, admit: roster.Options{Game: g.Name()}, shard: folder.Whole(),
				record: &folder.Record{Format: folder.Format, Release: version.Number, Game: g.Name(), Seats: g.MaxSeats()},
			}}
			c.addFlags(flags)
			return c.run
		},
	}
}

type command struct {
	playoff
	output
	roster *roster.Roster
}

func (c *command) addFlags(flags *pflag.FlagSet) {
	c.output.addFlags(flags)
	cli.SeedVar(flags, &c.record.Seed, "chooses the boards and the tables")
	cli.WholeVar(flags, &c.record.Matches, "matches", 1, folder.MostMatches,
		"for each entry, rounded up to whole boards; otherwise enough to rank a class")
	cli.WholeVar(flags, &c.record.Seats, "seats", 1, c.game.MaxSeats(), "robots in a match")
	c.game.AddFlags(flags)
	flags.Var(&c.shard, "shard", "play only part I of N, into --out")
	cli.JobsVar(flags, &c.jobs)
	c.admit.AddFlags(flags)
}

func (c *command) run(args []string) error {
	switch {
	case len(args) == 0:
		return cli.Usagef("name the robots, or a folder of them, such as: tournament submissions/")
	case c.shard != folder.Whole() && c.folder == "":
		return cli.Usagef("--shard needs --out, a folder for 'merge' to read")
	}
	err := c.enter(args)
	if err != nil {
		return err
	}
	if err := c.game.Prepare(); err != nil { // only now, because finding robots may start the command afresh
		return err
	}
	if c.record.Settings, err = c.game.Settings(); err != nil {
		return err
	}
	c.record.Matches = cmp.Or(c.record.Matches, c.game.Defaults().TournamentMatches, 1)
	c.record.Strict, c.record.RunArgs = c.admit.Strict, c.game.RunArgs()
	return c.conclude(&c.playoff)
}

// enter finds the robots, and admits those that can play.
func (c *command) enter(args []string) error {
	found := intake.Expand(args)
	switch {
	case len(found) > folder.MostEntries:
		return fmt.Errorf("a playoff has at most %d entries, and there are %d", folder.MostEntries, len(found))
	case len(found) == 0:
		return fmt.Errorf("there is no robot in %s: entries are .rt, .txt and .go files, so unpack any archives first", strings.Join(args, ", "))
	}
	for _, arg := range args { // a slip in typing must not pass for a broken submission
		if _, err := os.Lstat(arg); err != nil {
			if entry, _ := c.roster.Identify(arg, c.admit.Game); entry.Problem != "" {
				return errors.New(entry.Problem)
			}
		}
	}
	if len(found) == 1 {
		return fmt.Errorf("a playoff needs two entries or more, and %s is the only one", found[0])
	}
	entries, err := c.roster.Find(found, c.admit)
	if err != nil {
		return err
	}
	if barren := intake.Barren(args, found, c.folder); len(barren) > 0 {
		cli.Errorf("there is no .rt, .txt or .go file in:\n%s", folder.List(barren))
	}
	roster.Introduce(entries)
	intake.Name(entries)
	for _, entry := range entries {
		diagnostics := entry.Diagnostics.Render(false)
		if entry.Problem != "" {
			c.record.Excluded = append(c.record.Excluded, folder.Exclusion{Name: entry.Name, File: entry.Arg, Reason: entry.Problem, Details: diagnostics})
			continue
		}
		c.record.Entries = append(c.record.Entries,
			folder.Entry{Name: entry.Name, Arg: entry.Arg, Hash: intake.Hash(entry), Fingerprint: entry.Fingerprint, Warnings: diagnostics})
	}
	if c.robots = slices.DeleteFunc(entries, func(entry roster.Entry) bool { return entry.Problem != "" }); len(c.robots) == 0 {
		return noEntries(c.record.Excluded)
	}
	return nil
}
