// Package command is the commands of an arena binary: all that need no compiler.
package command

import (
	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
)

// Root returns the tree of an arena's commands, playing the robots of a roster.
func Root(robots *roster.Roster) cli.Command {
	const needsTool = "this program has no compiler, so use robotalk for that"
	return cli.Command{
		Absent:   map[string]string{"init": needsTool, "check": needsTool, "fmt": needsTool, "gen": needsTool, "build": needsTool},
		Summary:  "Play matches between the robots linked into this program",
		Examples: []string{"run sweeper hunter", "run --matches 10000 sweeper wanderer hunter mapper"},
		Commands: []cli.Command{
			runCommand(robots),
			viewCommand(),
			compareCommand(robots),
			tournamentCommand(robots),
			playoffHost(robots).MergeCommand(),
			playoffHost(robots).AppealCommand(),
			boardCommand(),
			courierGroup(robots),
			pipeCommand(robots),
			workerCommand(robots),
			versionCommand(),
		},
	}
}
