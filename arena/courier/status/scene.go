// Package status shows a game of Courier live in a terminal: the map, and one robot's goal, path, load, money and score.
package status

import "github.com/robotalk/robotalk/runtime/delivery"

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
