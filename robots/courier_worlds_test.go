package robots_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// ground is a square map being drawn, as rows of tiles.
type ground [][]byte

func filledGround(side int, tile delivery.Tile) ground {
	g := make(ground, side)
	for y := range g {
		g[y] = bytes.Repeat([]byte{byte(tile)}, side)
	}
	return g
}

func openGround(side int, _ *rand.Rand) ground { return filledGround(side, delivery.Open) }

// mazeGround has just one way between any two squares.
func mazeGround(side int, random *rand.Rand) ground {
	return carve(filledGround(side, delivery.Wall), random)
}

// marshGround is a maze of causeways, with water for walls.
func marshGround(side int, random *rand.Rand) ground {
	return carve(filledGround(side, delivery.Water), random)
}

func carve(g ground, random *rand.Rand) ground {
	g[0][0] = byte(delivery.Open)
	for trail := []delivery.Point{{}}; len(trail) > 0; {
		at := trail[len(trail)-1]
		trail = trail[:len(trail)-1]
		for _, way := range random.Perm(4) {
			door := at.Step(delivery.Direction(way))
			next := door.Step(delivery.Direction(way))
			if min(next.X, next.Y) >= 0 && max(next.X, next.Y) < len(g) && g[next.Y][next.X] != byte(delivery.Open) {
				g[door.Y][door.X], g[next.Y][next.X] = byte(delivery.Open), byte(delivery.Open)
				trail = append(trail, at, next)
				break
			}
		}
	}
	return g
}

// courierWorld is a recipe for a game.
type courierWorld struct {
	name                            string
	draw                            func(side int, random *rand.Rand) ground
	side, bases, packages, capacity int
}

func (w courierWorld) config(tb testing.TB, seed uint64) courier.Config {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	g := w.draw(w.side, random)
	anyLand := func() delivery.Point {
		for {
			if x, y := random.IntN(w.side), random.IntN(w.side); delivery.Tile(g[y][x]).Walkable() {
				return delivery.Point{X: x + 1, Y: w.side - y}
			}
		}
	}
	var piles []courier.Pile
	for range w.bases {
		if p := anyLand(); g[w.side-p.Y][p.X-1] != byte(delivery.Base) {
			g[w.side-p.Y][p.X-1] = byte(delivery.Base)
			piles = append(piles, courier.Pile{At: p})
		}
	}
	piles = piles[:min(len(piles), w.packages)]
	for id := range w.packages {
		pile := &piles[id%len(piles)]
		pile.Packages = append(pile.Packages, delivery.Package{ID: id, Dest: anyLand(), Weight: 1 + random.IntN(25)})
	}
	rows := make([]string, w.side)
	for y := range rows {
		rows[y] = string(g[y])
	}
	return courier.Config{Map: courierMap(tb, rows...), Piles: piles, Capacity: w.capacity, Money: courier.MaxAmount}
}

func courierMap(tb testing.TB, rows ...string) delivery.Map {
	tb.Helper()
	m, err := delivery.NewMap(rows...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}
