package courier_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Recorded results depend on these values: see "The seed" in docs/courier.md.
func TestSeedIsPinned(t *testing.T) {
	if got, want := positions(start(t, testbot.Yard(), 2002, 4)), "(1,1)(3,2)(1,2)(2,2)"; got != want {
		t.Errorf("starts: got %s, want %s", got, want)
	}
	var load []delivery.Package
	for id := range 8 {
		load = append(load, parcel(id, 1, 1, 1))
	}
	game := start(t, world(t, ".@", []delivery.Point{at(1, 1), at(2, 1)}, pile(2, load...)), 2002, 2)
	step(t, game, "1 Drop,1 Pick 0 1 2 3 4 5 6 7")
	var replies []string
	for range 6 {
		replies = append(replies, step(t, game, "1 Move E,1 Pick 0 1 2 3 4 5 6 7"))
	}
	if got, want := strings.Join(replies, ", "), "#1 #2 D 1, #1 #2 P 1 D 2, #1 #2 P 2 D 5, #1 #2 P 5 D 2, #1 #2 D 1, #1 #2 P 1 P 2 D 2"; got != want {
		t.Errorf("ties and drops: got %s, want %s", got, want)
	}
}

// Two robots race for a corner. Walls stop any push there, so the first to move keeps it.
func TestTiesAreFair(t *testing.T) {
	const games = 3000
	config := world(t, "#./.@", []delivery.Point{at(1, 1), at(2, 2)}, pile(2, parcel(1, 1, 1, 1)))
	var wins [2]int
	for seed := range uint64(games) {
		game := start(t, config, seed, 2)
		step(t, game, "1 Move E,1 Move S")
		for seat := range wins {
			if game.Robot(seat).At == at(2, 1) {
				wins[seat]++
			}
		}
	}
	if slices.Min(wins[:]) < games/2-100 {
		t.Errorf("of %d ties the seats won %v", games, wins)
	}
}

func TestStartsAreDistinctAndReachABase(t *testing.T) {
	config := world(t, "..#../@.~..", []delivery.Point{at(2, 2)})
	for seed := range uint64(20) {
		game := start(t, config, seed, 4)
		for _, want := range []string{"(1,1)", "(2,1)", "(1,2)"} {
			if got := positions(game); !strings.HasPrefix(got, "(2,2)") || !strings.Contains(got, want) {
				t.Fatalf("seed %d: got %s, want (2,2) first and %s somewhere", seed, got, want)
			}
		}
	}
}

func TestBadConfigs(t *testing.T) {
	for want, spoil := range map[string]func(*courier.Config){
		"room for 2 of the 3 robots":  func(c *courier.Config) { c.Map, _ = delivery.NewMap("@.#.") },
		"which is water":              func(c *courier.Config) { c.Starts = []delivery.Point{at(5, 1)} },
		"outside the 5x1 map":         func(c *courier.Config) { c.Starts = []delivery.Point{at(1, 2)} },
		"cannot both start":           func(c *courier.Config) { c.Starts = []delivery.Point{at(1, 1), at(1, 1)} },
		"more starting squares":       func(c *courier.Config) { c.Starts = []delivery.Point{at(1, 1), at(2, 1), at(3, 1), at(4, 1)} },
		"no packages":                 func(c *courier.Config) { c.Piles = nil },
		"two packages have the id 99": func(c *courier.Config) { c.Piles = append(c.Piles, c.Piles...) },
		"package 99 has the weight 0": func(c *courier.Config) { c.Piles[0].Packages[0].Weight = 0 },
		"the capacity is 0":           func(c *courier.Config) { c.Capacity = 0 },
		"the money is 1000000001":     func(c *courier.Config) { c.Money = courier.MaxAmount + 1 },
	} {
		config := world(t, "@...~", nil)
		spoil(&config)
		scenario, err := courier.NewScenario(config)
		if err == nil {
			_, err = scenario.NewGame(1, 3)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
