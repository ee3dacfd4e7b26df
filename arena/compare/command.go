package compare

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
)

const about = `Each plays in the same seats, on the same boards, against the same field. The answer is the difference
in mean score, with a 95% interval, and the matches in which NEW lost most.

The two never meet. To learn who leads at the same table, give them to 'tournament', alone or with two others.`

const mostMatches = 1_000_000_000

// Command returns the compare command of a game, whose flags have not yet been declared.
func Command(robots *roster.Roster, g game.Game, examples ...string) cli.Command {
	return cli.Command{
		Name:     "compare",
		Args:     "OLD NEW [--against ROBOT...]",
		Summary:  "Say which of two robots is better, and by how much",
		About:    about,
		Examples: examples,
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			c := &command{comparison: comparison{game: g, admit: roster.Options{Game: g.Name()}}, robots: robots}
			c.addFlags(flags)
			return c.run
		},
	}
}

type command struct {
	comparison
	robots      *roster.Roster
	against     []string
	namedBefore int // how many arguments came before the first --against
	json        bool
}

func (c *command) addFlags(flags *pflag.FlagSet) {
	flags.Func("against", "a `ROBOT` of the field, which may be of any size; otherwise it is stock robots", func(arg string) error {
		if c.against == nil {
			c.namedBefore = flags.NArg()
		}
		c.against = append(c.against, arg)
		return nil
	})
	cli.SeedVar(flags, &c.seed, "chooses the boards")
	cli.WholeVar(flags, &c.matches, "matches", 1, mostMatches, "about how many each robot plays; otherwise a short trial decides")
	cli.WholeVar(flags, &c.seats, "seats", 1, c.game.MaxSeats(), "robots in a match; otherwise as many as the field can fill")
	c.game.AddFlags(flags)
	cli.JobsVar(flags, &c.jobs)
	flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	c.admit.AddFlags(flags)
}

func (c *command) run(args []string) error {
	if len(args) != rivals && c.namedBefore != rivals {
		return cli.Usagef("name two robots, the old one first, and then any others after --against")
	}
	field := slices.Concat(c.against, args[rivals:])
	if len(field) == 0 {
		field = c.game.Defaults().Field
	}
	if c.seats == 0 {
		c.seats = min(c.game.MaxSeats(), 1+len(field))
	}
	var err error
	if c.entries, err = c.robots.Resolve(slices.Concat(args[:rivals], field), c.admit); err != nil {
		return err
	}
	if err := c.game.Prepare(); err != nil { // only now, because finding robots may start the command afresh
		return err
	}
	if before, after := &c.entries[older], &c.entries[newer]; after.Name == before.Name+"#2" && after.Arg != before.Arg {
		before.Name, after.Name = before.Arg, after.Arg // as for v1/robot.rt and v2/robot.rt
	}
	outcome, err := c.play()
	if err != nil {
		return err
	}
	if c.json {
		return cli.PrintJSON(outcome)
	}
	return cli.Print(outcome.text())
}
