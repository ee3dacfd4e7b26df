package command

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/arena/roster"
)

func pipeCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    "pipe",
		Args:    "[ROBOT]",
		Summary: "Play as one robot over standard input and output",
		About: "An arena runs this for a robot that is named as 'exec:PROGRAM pipe'. docs/pipe.md defines the protocol.\n" +
			"With no ROBOT, it plays the only one that was given to build.",
		Examples: []string{"pipe hunter"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			var admit roster.Options
			admit.AddFlags(flags)
			return func(args []string) error {
				entry, err := pipedRobot(robots, args, admit)
				if err != nil {
					return err
				}
				if cli.IsTerminal(os.Stdin) {
					cli.Errorf("waiting for an arena's lines; to play a match, name this command to run, after exec:")
				}
				return isolate.Host(func(in io.Reader, out io.Writer) error { return game.Serve(in, out, entry) })
			}
		},
	}
}

func pipedRobot(robots *roster.Roster, args []string, admit roster.Options) (roster.Entry, error) {
	switch {
	case len(args) > 1:
		return roster.Entry{}, cli.Usagef("pipe plays one robot, not %d", len(args))
	case len(args) == 1:
	case len(robots.Given) == 1:
		args = robots.Given
	case len(robots.Given) == 0:
		return roster.Entry{}, cli.Usagef("name the robot to play, such as: pipe hunter")
	default:
		return roster.Entry{}, cli.Usagef("name the robot to play: one of %s", strings.Join(robots.Given, ", "))
	}
	entries, err := robots.Find(args, admit)
	if err == nil {
		err = roster.Report(entries)
	}
	if err != nil {
		return roster.Entry{}, err
	}
	if entries[0].Command != nil {
		return roster.Entry{}, fmt.Errorf("%s already plays behind a pipe", args[0])
	}
	return entries[0], nil
}

func workerCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    game.WorkerCommand,
		Summary: "Run users' Go robots for a parent process",
		Hidden:  true,
		Setup: func(*pflag.FlagSet) cli.Runner {
			return func(args []string) error { return game.Work(args, robots, new(huntgame.Game), new(couriergame.Game)) }
		},
	}
}
