package huntgame

import (
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/hunt"
)

// Defaults asks for fewer matches on a larger board, where each takes longer and luck counts for less.
// It never asks for fewer than ten observations, below which intervals grow very wide.
func (g *Game) Defaults() game.Defaults {
	const usual = hunt.DefaultRows * hunt.DefaultColumns
	squares := int64(max(usual, g.Rules.Rows*g.Rules.Columns))
	return game.Defaults{
		TournamentMatches: max(24_000*usual/squares, 960),
		CompareMatches:    max(240_000*usual/squares, 240),
		Resolution:        0.05 * float64(squares) / usual,
		Field:             []string{"sweeper", "wanderer", "hunter"},
	}
}
