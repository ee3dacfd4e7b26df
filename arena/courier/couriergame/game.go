// Package couriergame is Courier as the commands know it: its flags, its files, and tables for a roster's entries.
package couriergame

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/files"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/arena/roster"
)

// tableSeats is how many robots meet in one game of a tournament or a comparison.
const tableSeats = 4

// Game is Courier with its settings. It implements game.Game.
type Game struct {
	config courier.Config    // whose Map and Piles are drawn from each seed, unless they are set
	size   maps.Size         // of what is drawn
	fixed  *courier.Scenario // if nothing is

	mapArg, packsArg string
	flags            *pflag.FlagSet
}

// Name is "courier".
func (*Game) Name() roster.Game { return roster.Courier }

// MaxSeats is the size of a tournament's games. A single game may have up to courier.MaxRobots.
func (*Game) MaxSeats() int { return tableSeats }

// Prepare reads the map and the packages, if they are named.
func (g *Game) Prepare() error {
	if err := g.checkFlags(); err != nil {
		return err
	}
	if g.flags.Changed("map") {
		if err := g.readMap(); err != nil {
			return err
		}
	}
	if g.flags.Changed("packs") {
		piles, err := files.ReadPiles(g.packsArg, g.config.Map)
		if err != nil {
			return err
		}
		g.config.Piles = piles
	}
	return g.complete()
}

func (g *Game) readMap() (err error) {
	g.config.Map, err = files.ReadMap(g.mapArg)
	switch names := maps.Names(); {
	case err != nil && slices.Contains(names, g.mapArg) && !errors.As(err, new(*files.Error)):
		g.config.Map, g.config.Piles, err = maps.Stock(g.mapArg)
		if g.flags.Changed("packages") {
			g.config.Piles = nil
		}
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no map file %s%s\nThe stock maps are %s",
			g.mapArg, cli.DidYouMean(g.mapArg, names), strings.Join(names, ", "))
	}
	return err
}

// complete checks the settings, as far as they do not depend on the seed.
func (g *Game) complete() (err error) {
	switch {
	case g.config.Piles != nil:
		g.fixed, err = courier.NewScenario(g.config)
	case g.hasMap() && len(g.config.Map.Bases()) == 0:
		err = errors.New("the map has no base (@) for packages to start on")
	}
	return err
}

func (g *Game) hasMap() bool { return g.config.Map.Size() > 0 }

// Scenario returns the world for a seed.
func (g *Game) Scenario(seed uint64) (*courier.Scenario, error) {
	if g.fixed != nil {
		return g.fixed, nil
	}
	config := g.config
	if !g.hasMap() {
		config.Map = maps.Terrain(seed, g.size.Width, g.size.Height)
	}
	config.Piles = maps.Piles(seed, config.Map, g.size.Packages, config.Capacity)
	return courier.NewScenario(config)
}
