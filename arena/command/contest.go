package command

import (
	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/compare"
	couriercommand "github.com/robotalk/robotalk/arena/courier/command"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/roster"
)

func compareCommand(robots *roster.Roster) cli.Command {
	return compare.Command(robots, new(huntgame.Game), "compare old.rt new.rt", "compare old.rt new.rt --against mapper rival.rt")
}

// courierGroup is Courier's own commands, and those that it shares with Hunt.
func courierGroup(robots *roster.Roster) cli.Command {
	group := couriercommand.Group(robots)
	group.Commands = append(group.Commands,
		compare.Command(robots, new(couriergame.Game), "courier compare old.go new.go", "courier compare dillard mine.go --against ace"),
	)
	return group
}
