package couriergame

import (
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/arena/game"
)

// Defaults asks for fewer games on a larger map, where each takes longer. It sets no Resolution: games are too slow
// for a comparison to spend any on a trial.
func (g *Game) Defaults() game.Defaults {
	size := maps.DefaultSize()
	usual, squares := int64(size.Width*size.Height), int64(g.size.Width*g.size.Height)
	if g.hasMap() {
		squares = int64(g.config.Map.Width() * g.config.Map.Height())
	}
	squares = max(squares, usual)
	return game.Defaults{
		TournamentMatches: 960 * usual / squares,
		CompareMatches:    480 * usual / squares,
		Field:             []string{"dillard", "dillard", "dillard"},
	}
}
