package ace_test

import (
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// bully runs at robot 1, and bids this much to push it.
func bully(bid int) func() delivery.Robot {
	return func() delivery.Robot {
		return delivery.Script(func(b *delivery.Bot) {
			var world delivery.World
			b.EachTurn(world.Update)
			finder := delivery.NewPathfinder(b.Map)
			for {
				prey, _ := world.Player(1)
				path, _ := finder.Path(nil, b.At, prey.At, nil)
				if len(path) == 0 {
					return
				}
				way, _ := b.At.Toward(path[0])
				if len(path) == 1 {
					b.Do(delivery.Move(way).WithBid(min(bid, b.Money)))
				} else {
					b.Move(way)
				}
			}
		})
	}
}

func idler() delivery.Robot {
	return delivery.Script(func(b *delivery.Bot) {
		for {
			b.Wait()
		}
	})
}

func TestMarchesARivalIntoWater(t *testing.T) {
	s := scene{[]string{"@.....~"}, []courier.Pile{pile(at(1, 1), at(2, 1), 0, 5)}, []delivery.Point{at(2, 1), at(3, 1)}, 5000}
	got := s.play(t, dillard.New).Robots
	if got[1].Death != courier.Drowned || got[1].Turns != 4 || got[0].Score != 5 {
		t.Errorf("got %+v, want the rival drowned in 4 turns", got)
	}
}

func TestOutbidsARivalThatCouldDrownIt(t *testing.T) {
	s := scene{[]string{"@...", "~..."}, []courier.Pile{pile(at(1, 2), at(4, 2), 0, 5)}, []delivery.Point{at(2, 1), at(3, 1)}, 5000}
	if got := s.play(t, bully(300)).Robots[0]; !got.Alive() {
		t.Errorf("ace %s", got.Fate())
	}
}

func TestBidsOneWhenAlone(t *testing.T) {
	got := play(t, maps.Generate(1, maps.DefaultSize()), 1)
	if spent := courier.DefaultMoney - got.Robots[0].Money; spent != got.Turns || got.Packages.Left > 0 {
		t.Errorf("spent %d in %d turns, and left %d packages", spent, got.Turns, got.Packages.Left)
	}
}

func TestWorksOnWhileBullied(t *testing.T) {
	for _, bid := range []int{1, 2, 10, 100} {
		for seed := range uint64(4) {
			got := play(t, maps.Generate(seed, maps.DefaultSize()), seed, bully(bid))
			if !got.Robots[0].Alive() || got.Packages.Left > 0 {
				t.Errorf("seed %d, bids of %d: ace %s, with %d packages left", seed, bid, got.Robots[0].Fate(), got.Packages.Left)
			}
		}
	}
}

func TestGetsPastARivalThatStandsStill(t *testing.T) {
	for name, s := range map[string]scene{
		"on the base, against a wall": {[]string{"....", "...@", "...."}, []courier.Pile{pile(at(4, 2), at(1, 1), 0, 5)}, []delivery.Point{at(1, 2), at(4, 2)}, 500},
		"in a bend":                   {[]string{"@..", ".#.", ".#.", ".#.", "..."}, []courier.Pile{pile(at(1, 5), at(3, 4), 0, 5)}, []delivery.Point{at(2, 5), at(3, 5)}, 500},
		"where it could drown ace":    {[]string{"@...", "..~."}, []courier.Pile{pile(at(1, 2), at(2, 1), 0, 5)}, []delivery.Point{at(4, 2), at(1, 1)}, 500},
	} {
		if got := s.play(t, idler).Robots[0]; got.Score != 5 {
			t.Errorf("%s: ace scored %d, want 5", name, got.Score)
		}
	}
}
