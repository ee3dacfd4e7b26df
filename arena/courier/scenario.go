// Package courier is the rules of Courier, the delivery game of the 2002 ICFP Programming Contest, and nothing else.
//
// A [Scenario] is a checked [Config]. Each [Game] of it is stepped with one command for each robot.
// Package match plays robots against each other, and package wire is the protocol.
package courier

import (
	"errors"
	"fmt"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// The limits. All but MaxRobots are the contest's.
const (
	MaxPackages = 10_000
	MaxAmount   = 1_000_000_000 // of a weight, a capacity and money
	MaxRobots   = 256
)

// What the contest's server gave each robot unless told otherwise.
const (
	DefaultCapacity = 50
	DefaultMoney    = 5000
)

// Pile is packages that start on one square.
type Pile struct {
	At       delivery.Point
	Packages []delivery.Package
}

// Config is all that a game is made of, besides its seed and robots.
type Config struct {
	Map      delivery.Map
	Piles    []Pile
	Capacity int
	Money    int
	Starts   []delivery.Point // of the first robots; the others' are drawn from the seed
	Turns    int              // the most turns to play; 0 for no limit
}

// Scenario is a valid Config. It never changes, so any number of games may share it.
type Scenario struct {
	config   Config
	packages []delivery.Package // by number; the first is unused, so that number 0 means none
	numbers  map[int]number     // by id
	free     []int32            // the squares that starts are drawn from
}

// number is a package's place in Scenario.packages.
type number uint16

// NewScenario checks a Config, whose slices must not change afterwards.
func NewScenario(config Config) (*Scenario, error) {
	switch {
	case config.Capacity < 1 || config.Capacity > MaxAmount:
		return nil, fmt.Errorf("the capacity is %d, want 1 to %d", config.Capacity, MaxAmount)
	case config.Money < 0 || config.Money > MaxAmount:
		return nil, fmt.Errorf("the money is %d, want 0 to %d", config.Money, MaxAmount)
	}
	s := &Scenario{config: config, packages: make([]delivery.Package, 1), numbers: map[int]number{}}
	for _, pile := range config.Piles {
		if err := s.addPile(pile); err != nil {
			return nil, err
		}
	}
	if len(s.numbers) == 0 {
		return nil, errors.New("there are no packages")
	}
	if err := checkStarts(config.Map, config.Starts); err != nil {
		return nil, err
	}
	s.free = freeSquares(config.Map, config.Starts)
	return s, nil
}

// Config returns what s was made from.
func (s *Scenario) Config() Config { return s.config }

func (s *Scenario) addPile(pile Pile) error {
	if !s.config.Map.At(pile.At).Walkable() {
		return fmt.Errorf("packages lie at %v, which is %s", pile.At, Describe(s.config.Map, pile.At))
	}
	for _, p := range pile.Packages {
		if err := CheckPackage(s.config.Map, p); err != nil {
			return err
		}
		if s.numbers[p.ID] != 0 {
			return fmt.Errorf("two packages have the id %d", p.ID)
		}
		if len(s.numbers) == MaxPackages {
			return fmt.Errorf("there are more than %d packages", MaxPackages)
		}
		s.numbers[p.ID] = number(len(s.packages))
		s.packages = append(s.packages, p)
	}
	return nil
}

// CheckPackage says what, if anything, keeps p out of a game on m.
func CheckPackage(m delivery.Map, p delivery.Package) error {
	switch {
	case p.ID < 0:
		return fmt.Errorf("a package has the id %d, want 0 or more", p.ID)
	case p.Weight < 1 || p.Weight > MaxAmount:
		return fmt.Errorf("package %d has the weight %d, want 1 to %d", p.ID, p.Weight, MaxAmount)
	case !m.Contains(p.Dest):
		return fmt.Errorf("package %d has the destination %v, which is %s", p.ID, p.Dest, Describe(m, p.Dest))
	}
	return nil
}

// Describe says what is at p, to follow "which is" in a message.
func Describe(m delivery.Map, p delivery.Point) string {
	switch tile := m.At(p); {
	case !m.Contains(p):
		return fmt.Sprintf("outside the %dx%d map", m.Width(), m.Height())
	case tile == delivery.Wall:
		return "a wall"
	case tile == delivery.Water:
		return "water"
	case tile == delivery.Base:
		return "a base"
	default:
		return "open ground"
	}
}
