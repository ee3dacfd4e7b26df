// Package command is the "courier" group of commands.
package command

import (
	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
)

const namingRobots = `A robot is named by one of:
  bot.go, bot/    a Go robot: a file or a folder that exports func New() delivery.Robot
  dillard         a robot linked into this program`

// Group returns the commands of Courier, playing the robots of a roster.
func Group(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:     "courier",
		Summary:  "Play Courier, the delivery game of the 2002 ICFP contest",
		Examples: []string{"courier run dillard ace", "courier run --watch --map islands ace dillard dillard"},
		Commands: []cli.Command{
			runCommand(robots),
			serveCommand(robots),
			playCommand(robots),
			mapCommand(),
		},
	}
}
