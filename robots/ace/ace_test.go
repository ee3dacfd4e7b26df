package ace_test

import (
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/robots/ace"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func at(x, y int) delivery.Point { return delivery.Point{X: x, Y: y} }

// pile makes packages of these weights for one destination. Their ids count up from first.
func pile(from, to delivery.Point, first int, weights ...int) courier.Pile {
	p := courier.Pile{At: from}
	for i, weight := range weights {
		p.Packages = append(p.Packages, delivery.Package{ID: first + i, Dest: to, Weight: weight})
	}
	return p
}

func merged(a, b courier.Pile) courier.Pile {
	return courier.Pile{At: a.At, Packages: append(a.Packages, b.Packages...)}
}

type scene struct {
	rows   []string
	piles  []courier.Pile
	starts []delivery.Point
	money  int
}

func (s scene) play(t *testing.T, rivals ...func() delivery.Robot) match.Result {
	t.Helper()
	m, err := delivery.NewMap(s.rows...)
	if err != nil {
		t.Fatal(err)
	}
	return play(t, courier.Config{Map: m, Piles: s.piles, Capacity: 10, Money: s.money, Starts: s.starts, Turns: 200}, 1, rivals...)
}

func play(tb testing.TB, config courier.Config, seed uint64, rivals ...func() delivery.Robot) match.Result {
	tb.Helper()
	result, err := match.Play(config, seed, append([]func() delivery.Robot{ace.New}, rivals...)...)
	if err != nil {
		tb.Fatal(err)
	}
	if result.Robots[0].Fault != nil {
		tb.Fatal(result.Robots[0].Fate())
	}
	return result
}

func TestFindsTheShortestGame(t *testing.T) {
	west := []delivery.Point{at(1, 1)}
	for _, c := range []struct {
		name string
		scene
		turns int
	}{
		{"packs two full loads where heaviest first needs three",
			scene{[]string{"@...."}, []courier.Pile{pile(at(1, 1), at(5, 1), 0, 5, 4, 4, 3, 2, 2)}, west, 999}, 6 + 4 + 6},
		{"ends with the longest trip",
			scene{[]string{"..@....."}, []courier.Pile{merged(pile(at(3, 1), at(8, 1), 0, 10), pile(at(3, 1), at(1, 1), 1, 10))}, west, 999}, 2 + 6 + 7},
		{"loads packages that go the same way together",
			scene{[]string{"...@..."}, []courier.Pile{merged(pile(at(4, 1), at(1, 1), 0, 5, 5), pile(at(4, 1), at(7, 1), 2, 5, 5))}, west, 999}, 3 + 8 + 5},
		{"looks at the next base before a long trip",
			scene{[]string{"@@" + "............................................"}, []courier.Pile{pile(at(2, 1), at(46, 1), 0, 4), pile(at(1, 1), at(46, 1), 1, 4)},
				[]delivery.Point{at(3, 1)}, 999}, 2 + 2 + 45 + 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := c.play(t); got.Packages.Left > 0 || got.Turns != c.turns {
				t.Errorf("took %d turns and left %d, want %d turns", got.Turns, got.Packages.Left, c.turns)
			}
		})
	}
}

func TestSpendsItsLastMoneyOnTheMostWeight(t *testing.T) {
	piles := []courier.Pile{merged(pile(at(3, 1), at(1, 1), 0, 2), merged(pile(at(3, 1), at(7, 1), 1, 7), pile(at(3, 1), at(9, 1), 2, 10)))}
	got := scene{[]string{"..@......"}, piles, []delivery.Point{at(3, 1)}, 7}.play(t).Robots[0]
	if got.Score != 7 {
		t.Errorf("scored %d, want 7: the 10 is too far", got.Score)
	}
}

// againstDillards returns ace's mean score, that of three dillards, and how often ace died.
func againstDillards(tb testing.TB, games int) (own, theirs float64, deaths int) {
	tb.Helper()
	for seed := range uint64(games) {
		robots := play(tb, maps.Generate(seed, maps.DefaultSize()), seed, dillard.New, dillard.New, dillard.New).Robots
		own += float64(robots[0].Score) / float64(games)
		theirs += float64(robots[1].Score+robots[2].Score+robots[3].Score) / 3 / float64(games)
		if !robots[0].Alive() {
			deaths++
		}
	}
	return own, theirs, deaths
}

func TestScoresTwiceTheMeanOfThreeDillards(t *testing.T) {
	if own, theirs, deaths := againstDillards(t, 30); own < 2*theirs || deaths > 1 {
		t.Errorf("scored %.0f to their %.0f, and died %d times", own, theirs, deaths)
	}
}

func BenchmarkAgainstDillards(b *testing.B) {
	const games = 500
	for b.Loop() {
		own, theirs, deaths := againstDillards(b, games)
		b.ReportMetric(own, "ace")
		b.ReportMetric(theirs, "dillard")
		b.ReportMetric(own/theirs, "ratio")
		b.ReportMetric(100*float64(deaths)/games, "%died")
	}
}
