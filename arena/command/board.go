package command

import (
	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
)

func boardCommand() cli.Command {
	return cli.Command{
		Name:     "board",
		Summary:  "Print the board that a seed deals",
		About:    "W is a wall; F, A and Z are FUEL, ARMOR and a ZAP_GUN. Save it, edit it, and play on it with run --board.",
		Examples: []string{"board --seed 7", "board --rows 9 --columns 30 > wide.txt"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			var (
				seed uint64
				game huntgame.Game
			)
			cli.SeedVar(flags, &seed, "which board to deal")
			game.AddSizeFlags(flags)
			return func(args []string) error {
				if len(args) > 0 {
					return cli.Usagef("board takes flags only, not %q", args[0])
				}
				board, err := hunt.Deal(seed, game.Rules.Rows, game.Rules.Columns)
				if err != nil {
					return err
				}
				return cli.Print(board.String())
			}
		},
	}
}
