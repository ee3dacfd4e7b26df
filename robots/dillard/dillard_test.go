package dillard_test

import (
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func at(x, y int) delivery.Point { return delivery.Point{X: x, Y: y} }

func pile(x, y int, packages ...delivery.Package) courier.Pile {
	return courier.Pile{At: at(x, y), Packages: packages}
}

func parcel(id, weight, x, y int) delivery.Package {
	return delivery.Package{ID: id, Weight: weight, Dest: at(x, y)}
}

// scene is a small game. Dillard has the first start, and each rival gives its commands and then waits.
type scene struct {
	rows   []string
	piles  []courier.Pile
	starts []delivery.Point
	rivals [][]delivery.Command
	money  int
}

// turn is what dillard did and showed, and where that left it.
type turn struct {
	delivery.Command
	delivery.Plan
	courier.Robot
}

func (s scene) play(t *testing.T, seed uint64, turns int) ([]turn, match.Result) {
	t.Helper()
	terrain, err := delivery.NewMap(s.rows...)
	if err != nil {
		t.Fatal(err)
	}
	if s.money == 0 {
		s.money = 1000
	}
	scenario, err := courier.NewScenario(courier.Config{Map: terrain, Piles: s.piles, Capacity: 10, Money: s.money, Starts: s.starts})
	if err != nil {
		t.Fatal(err)
	}
	players := []match.Player{match.NewLocal(dillard.New, nil)}
	for _, commands := range s.rivals {
		players = append(players, match.NewLocal(func() delivery.Robot { return puppet(commands) }, nil))
	}
	m, err := match.New(scenario, seed, players)
	if err != nil {
		t.Fatal(err)
	}
	var played []turn
	for len(played) < turns && m.Step() {
		plan := m.Plan(0)
		plan.Path = slices.Clone(plan.Path)
		played = append(played, turn{m.Command(0), plan, m.Game().Robot(0)})
	}
	return played, m.Finish()
}

func puppet(commands []delivery.Command) delivery.Robot {
	return delivery.Script(func(b *delivery.Bot) {
		for _, command := range commands {
			b.Do(command)
		}
		for {
			b.Wait()
		}
	})
}

func TestFetchesTheMostValuableFourTimesInFive(t *testing.T) {
	// Package 1 is heavier, and looks as near as package 2, but a wall is in the way.
	s := scene{
		rows:   []string{"...", ".#.", "@#.", ".#@"},
		piles:  []courier.Pile{pile(1, 2, parcel(1, 10, 3, 2), parcel(2, 6, 1, 4), parcel(3, 1, 1, 1))},
		starts: []delivery.Point{at(1, 2)},
	}
	picked := 0
	for seed := range uint64(1000) {
		turns, _ := s.play(t, seed, 1)
		if first := turns[0]; first.Verb == delivery.VerbPick {
			picked++
			if first.Packages[0] != 2 {
				t.Fatalf("picked %v, want 2 first", first.Packages)
			}
		}
	}
	if picked < 760 || picked > 840 {
		t.Errorf("went for it %d times in 1000, want about 800", picked)
	}
}

func TestKnowingOfNoPackagesGoesToARandomBase(t *testing.T) {
	s := scene{rows: []string{"@...@#@"}, piles: []courier.Pile{pile(1, 1, parcel(1, 1, 2, 1))}, starts: []delivery.Point{at(3, 1)}}
	goals := map[delivery.Point]int{}
	for seed := range uint64(100) {
		turns, _ := s.play(t, seed, 2)
		if turns[1].At != turns[0].Goal {
			t.Fatalf("set out for %v, and came to %v", turns[0].Goal, turns[1].At)
		}
		goals[turns[0].Goal]++
	}
	if len(goals) != 2 || goals[at(1, 1)] < 35 || goals[at(5, 1)] < 35 {
		t.Errorf("got %v, want the two bases in reach about equally often", goals)
	}
}

// afterPicking drops the turns up to the first pick.
func afterPicking(turns []turn) []turn {
	return turns[slices.IndexFunc(turns, func(t turn) bool { return t.Verb == delivery.VerbPick })+1:]
}

func TestPicksUpOnTheWayAndTakesTheNearestDestination(t *testing.T) {
	s := scene{
		rows:   []string{"@.@....."},
		piles:  []courier.Pile{pile(1, 1, parcel(1, 4, 8, 1)), pile(3, 1, parcel(2, 7, 4, 1), parcel(3, 5, 5, 1))},
		starts: []delivery.Point{at(1, 1)},
	}
	turns, _ := s.play(t, 1, 9)
	if turns = afterPicking(turns); turns[0].Goal != at(8, 1) || turns[2].Carrying != 9 || turns[3].Goal != at(5, 1) || turns[5].Score != 5 {
		t.Errorf("got %+v, want it to take package 3 as well, and deliver that first", turns)
	}
}

func TestHydrophobia(t *testing.T) {
	for _, c := range []struct {
		rows  []string
		steps int
	}{
		{[]string{".....", ".###.", "@....", "#~~~#"}, 8}, // 4 more steps beat three shore squares
		{[]string{".....", ".###.", "@....", "##~##"}, 4}, // but not one
	} {
		turns, _ := scene{rows: c.rows, piles: []courier.Pile{pile(1, 2, parcel(1, 1, 5, 2))}, starts: []delivery.Point{at(1, 2)}}.play(t, 1, 20)
		if turns = afterPicking(turns); len(turns[0].Path) != c.steps || len(turns) != c.steps+1 {
			t.Errorf("on %q it showed %v and took %d turns, want %d steps and a drop", c.rows, turns[0].Path, len(turns), c.steps)
		}
	}
}

func TestBids(t *testing.T) {
	east, west := delivery.Move(delivery.East), delivery.Move(delivery.West)
	for _, c := range []struct {
		name, row string
		rivals    []int // their x; dillard's is 3
		money     int
		want      delivery.Command
	}{
		{"no robot in the way", ".....@", []int{2}, 1000, east},
		{"shove", ".....@", []int{4}, 1000, east.WithBid(2)},
		{"deathbot", "~....@", []int{2}, 1000, west.WithBid(20)},
		{"deathbot through a row", "@....~", []int{4, 5}, 1000, east.WithBid(20)},
		{"deathbot with little money", "~....@", []int{2}, 7, west.WithBid(7)},
		{"escape", "...~.@", []int{2}, 1000, west.WithBid(30)},
		{"escape with little money", "...~.@", []int{2}, 20, west},
		{"deathbot before escape", "~..~.@", []int{2}, 1000, west.WithBid(20)},
	} {
		t.Run(c.name, func(t *testing.T) {
			base := 1 + slices.Index([]byte(c.row), '@')
			s := scene{rows: []string{c.row}, piles: []courier.Pile{pile(base, 1, parcel(1, 1, 5, 1))}, starts: []delivery.Point{at(3, 1)}, money: c.money}
			for _, x := range c.rivals {
				s.starts, s.rivals = append(s.starts, at(x, 1)), append(s.rivals, nil)
			}
			turns, _ := s.play(t, 1, 1)
			if got := turns[0].Command; got.Verb != c.want.Verb || got.Direction != c.want.Direction || got.Bid != c.want.Bid {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestEvadesAfterTenTurnsInOnePlace(t *testing.T) {
	s := scene{
		rows:   []string{"...", "..@", "~.."},
		piles:  []courier.Pile{pile(3, 2, parcel(1, 1, 1, 3))},
		starts: []delivery.Point{at(2, 2), at(3, 2)}, rivals: [][]delivery.Command{nil},
	}
	ways := map[delivery.Direction]bool{}
	for seed := range uint64(40) {
		turns, _ := s.play(t, seed, 14)
		if first := slices.IndexFunc(turns, func(t turn) bool { return t.Note == "evading" }); first != 10 || !turns[13].Alive() {
			t.Fatalf("first evaded after %d turns, want 10; its death: %q", first, turns[13].Death)
		}
		ways[turns[10].Direction] = true
	}
	if len(ways) != 4 {
		t.Errorf("it only went %v", ways)
	}
}

func TestGivesUpTheDestinationOfAPackageLostInAPush(t *testing.T) {
	push := delivery.Move(delivery.North).WithBid(50)
	s := scene{
		rows:   []string{"#.######", "@.......", "#.######"},
		piles:  []courier.Pile{pile(1, 2, parcel(1, 5, 8, 2))},
		starts: []delivery.Point{at(1, 2), at(2, 1)},
		rivals: [][]delivery.Command{{delivery.Wait(), delivery.Wait(), push, delivery.Move(delivery.South).WithBid(50)}},
	}
	turns, result := s.play(t, 1, 100)
	if turns[1].Goal != at(8, 2) || turns[2].At != at(2, 3) || turns[2].Carrying != 0 {
		t.Fatalf("it was not pushed on its way: %+v", turns[:3])
	}
	if turns[3].Goal == at(8, 2) || result.Robots[0].Score != 5 {
		t.Errorf("went for %v and scored %d, want it to go back for the package", turns[3].Goal, result.Robots[0].Score)
	}
}
