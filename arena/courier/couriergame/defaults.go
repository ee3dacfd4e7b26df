package couriergame

import (
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/arena/game"
)

// Defaults asks for fewer games on a larger map, where each takes longer.
func (g *Game) Defaults() game.Defaults {
	size := maps.DefaultSize()
	usual, squares := int64(size.Width*size.Height), int64(g.size.Width*g.size.Height)
	if g.hasMap() {
		squares = int64(g.config.Map.Width() * g.config.Map.Height())
	}
	squares = max(squares, usual)
	return game.Defaults{
		TournamentMatches: 1920 * usual / squares,
		CompareMatches:    1920 * usual / squares,
		Resolution:        5,
		Field:             []string{"dillard", "dillard", "dillard"},
	}
}
