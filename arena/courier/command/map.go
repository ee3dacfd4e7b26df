package command

import (
	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/courier/files"
)

func mapCommand() cli.Command {
	return cli.Command{
		Name:    "map",
		Summary: "Print the map, or the packages, that run would play on, as a file of the contest",
		Examples: []string{
			"courier map --seed 7 > town.map",
			"courier map --seed 7 --list > town.packs",
			"courier map --map harbour",
		},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			var game couriergame.Game
			var seed uint64
			cli.SeedVar(flags, &seed, "draws the world")
			game.AddWorldFlags(flags)
			list := flags.Bool("list", false, "print the packages, not the map")
			return func(args []string) error {
				if len(args) > 0 {
					return cli.Usagef("map takes only flags, not %q", args[0])
				}
				return printWorld(&game, seed, *list)
			}
		},
	}
}

func printWorld(game *couriergame.Game, seed uint64, packages bool) error {
	if err := game.Prepare(); err != nil {
		return err
	}
	scenario, err := game.Scenario(seed)
	if err != nil {
		return err
	}
	if packages {
		return cli.Print(string(files.FormatPiles(scenario.Config().Piles)))
	}
	return cli.Print(scenario.Config().Map.String())
}
