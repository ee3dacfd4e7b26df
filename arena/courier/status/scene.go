// Package status shows a game of Courier live in a terminal: the map, and one robot's goal, path, load, money and score.
package status

import (
	"strconv"

	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Scene is a moment of a game, with one robot in focus.
type Scene struct {
	Map      delivery.Map
	Turn     int
	Left     int // packages, or unknown
	HasPile  func(delivery.Point) bool
	Robots   []Robot
	Focus    int // in Robots
	Money    int
	Capacity int
	Load     []delivery.Package
	Plan     delivery.Plan
}

// unknown stands for a figure that a client is not told.
const unknown = -1

// Robot is what a Scene shows of every robot.
type Robot struct {
	ID    int
	Name  string
	At    delivery.Point
	Score int64
	Fate  string // "" while it lives
}

// OfMatch is the scene as the arena knows it. Names are by seat.
func OfMatch(m *match.Match, names []string, focus int) Scene {
	game := m.Game()
	scene := Scene{
		Map: game.Config().Map, Turn: game.Turn(), Left: game.Tally().Left, HasPile: game.HasPile, Focus: focus,
		Money: game.Robot(focus).Money, Capacity: game.Config().Capacity, Load: game.AppendLoad(nil, focus), Plan: m.Plan(focus),
	}
	for seat, name := range names {
		standing := m.Standing(seat)
		robot := Robot{ID: standing.ID, Name: name, At: standing.At, Score: standing.Score}
		if !standing.Alive() {
			robot.Fate = standing.Fate()
		}
		scene.Robots = append(scene.Robots, robot)
	}
	return scene
}

// OfClient is the scene as one client of a server knows it: only packages seen or heard of, and others' scores as far as they show.
func OfClient(name string, known *match.Ledger, world *delivery.World, plan delivery.Plan) Scene {
	piles := map[delivery.Point]bool{}
	for parcel := range world.Parcels() {
		if parcel.State == delivery.Lying {
			piles[parcel.At] = true
		}
	}
	scene := Scene{
		Map: known.Map, Turn: known.Turn, Left: unknown, HasPile: func(p delivery.Point) bool { return piles[p] },
		Robots: []Robot{{ID: known.ID, Name: name, At: known.At, Score: known.Score}},
		Money:  known.Money, Capacity: known.Capacity, Load: known.Load, Plan: plan,
	}
	for other := range world.Players() {
		if other.ID != known.ID {
			scene.Robots = append(scene.Robots, Robot{ID: other.ID, Name: "robot " + strconv.Itoa(other.ID), At: other.At, Score: int64(other.Score)})
		}
	}
	return scene
}
