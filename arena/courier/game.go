package courier

import (
	"github.com/robotalk/robotalk/arena/courier/internal/dice"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Game is one game in progress. Robots are known by their seat, from 0; a robot's id is its seat plus 1.
type Game struct {
	scenario *Scenario
	terrain  delivery.Map
	random   dice.Dice
	squares  []square // by Map.Index
	places   []place  // by package number
	robots   []robot
	order    []*robot
	events   []delivery.Event

	turn         int
	lastDelivery int // a turn
	alive        int // robots
	left         int // packages neither delivered nor lost
	lost         int
}

// square is what is on a tile.
type square struct {
	pile  number // the package that has lain here longest
	robot uint16 // an id, or 0
}

// NewGame seats that many robots. The same seed and commands always give the same game.
func (s *Scenario) NewGame(seed uint64, robots int) (*Game, error) {
	if err := s.Seats(robots); err != nil {
		return nil, err
	}
	g := &Game{
		scenario: s, terrain: s.config.Map, random: dice.New(seed, dice.Turns),
		squares: make([]square, s.config.Map.Size()), places: make([]place, len(s.packages)),
		robots: make([]robot, robots), alive: robots, left: len(s.numbers),
	}
	var n number
	for _, pile := range s.config.Piles {
		for range pile.Packages {
			n++
			g.lay(n, pile.At)
		}
	}
	for seat, start := range s.starts(seed, robots) {
		id := seat + 1
		g.robots[seat] = robot{id: id, Robot: Robot{At: start, Money: s.config.Money}}
		g.square(start).robot = uint16(id)
		g.events = append(g.events, delivery.Event{Robot: id, Kind: delivery.Appeared, At: start})
	}
	return g, nil
}

func (g *Game) square(p delivery.Point) *square { return &g.squares[g.terrain.Index(p)] }

// Config returns what the game was made from.
func (g *Game) Config() Config { return g.scenario.config }

// Turn is the number of turns played.
func (g *Game) Turn() int { return g.turn }

// Seats is the number of robots, living or dead.
func (g *Game) Seats() int { return len(g.robots) }

// Robot returns where the robot in a seat stands.
func (g *Game) Robot(seat int) Robot { return g.robots[seat].Robot }

// Alive reports whether the robot in a seat is still in the game.
func (g *Game) Alive(seat int) bool { return g.robots[seat].Alive() }

// Pushed reports whether the robot in a seat was pushed in the last turn that it began alive.
func (g *Game) Pushed(seat int) bool { return g.robots[seat].pushed }

// Events returns the last turn's reply or, before the first turn, where everyone is. It is valid until the next Step.
func (g *Game) Events() []delivery.Event { return g.events }

// Tally is what has become of the packages.
type Tally struct {
	Delivered int `json:"delivered"`
	Lost      int `json:"lost"` // with the robots that carried them
	Left      int `json:"left"`
}

// Tally counts the packages.
func (g *Game) Tally() Tally {
	return Tally{Delivered: len(g.scenario.numbers) - g.left - g.lost, Lost: g.lost, Left: g.left}
}

// Ending is why a game is over. The zero Ending means that it is not.
type Ending string

// The ways for a game to end.
const (
	NoPackages Ending = "no packages left"
	NoRobots   Ending = "no robots left"
	TurnLimit  Ending = "turn limit"
	Stalemate  Ending = "stalemate"
)

// Ending says whether the game is over, and why.
func (g *Game) Ending() Ending {
	switch limit := g.scenario.config.Turns; {
	case g.left == 0:
		return NoPackages
	case g.alive == 0:
		return NoRobots
	case limit > 0 && g.turn >= limit:
		return TurnLimit
	case limit <= 0 && g.turn-g.lastDelivery >= Patience(g.terrain):
		return Stalemate
	}
	return ""
}

// Patience is how many turns without a delivery end a game that has no turn limit.
// Rich robots could otherwise idle for 10^9 turns; this many lets one walk over the whole map, twice there and back.
func Patience(m delivery.Map) int { return 100_000 + 4*m.Size() }
