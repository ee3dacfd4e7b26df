package courier_test

import (
	"math/rand/v2"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/runtime/delivery"
)

var largest = maps.Size{Width: delivery.MaxSide, Height: delivery.MaxSide, Packages: courier.MaxPackages}

// BenchmarkRules replays recorded random commands, so that it times nothing but the rules. Starting each game is included.
func BenchmarkRules(b *testing.B) {
	for _, c := range []struct {
		name          string
		config        courier.Config
		robots, turns int
	}{
		{"crowded", testbot.Yard(), 4, 2000},
		{"default", maps.Generate(1, maps.DefaultSize()), 4, 20_000},
		{"alone", maps.Generate(1, maps.DefaultSize()), 1, 20_000},
		{"largest", maps.Generate(1, largest), 8, 20_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			c.config.Money, c.config.Turns = courier.MaxAmount, c.turns
			scenario, err := courier.NewScenario(c.config)
			if err != nil {
				b.Fatal(err)
			}
			turns, commands := record(start(b, c.config, 1, c.robots))
			for b.Loop() {
				game, _ := scenario.NewGame(1, c.robots)
				for _, turn := range turns {
					game.Step(turn)
				}
			}
			b.ReportMetric(float64(commands*b.N)/b.Elapsed().Seconds(), "commands/s")
		})
	}
}

// record plays a game to its end, and counts the commands of living robots.
func record(game *courier.Game) (turns [][]delivery.Command, commands int) {
	random := rand.New(rand.NewPCG(1, 1))
	for game.Ending() == "" {
		turn := make([]delivery.Command, game.Seats())
		for seat := range turn {
			if game.Alive(seat) {
				turn[seat] = wander(game, seat, random).WithBid(1 + random.IntN(3))
				commands++
			}
		}
		game.Step(turn)
		turns = append(turns, turn)
	}
	return turns, commands
}

func wander(game *courier.Game, seat int, random *rand.Rand) delivery.Command {
	ids := func(packages []delivery.Package) (first []int) {
		for _, p := range packages[:min(3, len(packages))] {
			first = append(first, p.ID)
		}
		return first
	}
	here, d := game.Robot(seat).At, delivery.Direction(random.IntN(4))
	switch choice := random.IntN(6); {
	case choice < 2 && game.HasPile(here):
		return delivery.Pick(ids(game.AppendPile(nil, here))...)
	case choice == 2 || game.Config().Map.At(here.Step(d)) == delivery.Water:
		return delivery.Drop(ids(game.AppendLoad(nil, seat))...)
	}
	return delivery.Move(d)
}

func BenchmarkLargestSetup(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		start(b, maps.Generate(1, largest), 1, 8)
	}
}
