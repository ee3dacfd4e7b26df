package command

import (
	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/compare"
	couriercommand "github.com/robotalk/robotalk/arena/courier/command"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament"
)

func compareCommand(robots *roster.Roster) cli.Command {
	return compare.Command(robots, new(huntgame.Game), "compare old.rt new.rt", "compare old.rt new.rt --against mapper rival.rt")
}

func tournamentCommand(robots *roster.Roster) cli.Command {
	return tournament.Command(robots, new(huntgame.Game),
		"tournament submissions/", "tournament submissions/ hunter --strict --out results/", "tournament submissions/ --shard 1/8 --out results/")
}

// playoffHost takes up a stored playoff of either game.
func playoffHost(robots *roster.Roster) tournament.Host {
	return tournament.Host{Robots: robots, Games: []game.Game{new(huntgame.Game), new(couriergame.Game)}}
}

// courierGroup is Courier's own commands, and those that it shares with Hunt.
func courierGroup(robots *roster.Roster) cli.Command {
	group := couriercommand.Group(robots)
	group.Commands = append(group.Commands,
		compare.Command(robots, new(couriergame.Game), "courier compare old.go new.go", "courier compare dillard mine.go --against ace"),
		tournament.Command(robots, new(couriergame.Game), "courier tournament submissions/ ace dillard --out results/"),
		playoffHost(robots).MergeCommand(),
		playoffHost(robots).AppealCommand(),
	)
	return group
}
