package strategist_test

import (
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/robots/strategist"
	"github.com/robotalk/robotalk/runtime"
)

func TestAverageAgainstTheStockField(t *testing.T) {
	const seeds, least = 100, 14.2
	table, total := newTable(t, hunt.Settings{}), 0
	orders := seatings(4)
	for i, seats := range orders {
		for seed := range seeds {
			total += play(t, table, i*seeds+seed, seats, stockField(t)...).Score
		}
	}
	if mean := float64(total) / float64(seeds*len(orders)); mean < least {
		t.Errorf("mean score is %.2f, want at least %v", mean, least)
	}
}

var shapes = [][2]int{{5, 5}, {5, 6}, {7, 5}, {5, 60}, {300, 5}, {6, 1000}, {9, 9}, {16, 20}, {33, 27}, {70, 90}}

func TestAloneItBringsEverythingHome(t *testing.T) {
	for _, shape := range shapes {
		for seed := range 8 {
			board, err := hunt.Deal(uint64(seed), shape[0], shape[1])
			if err != nil {
				t.Fatal(err)
			}
			table := newTable(t, hunt.Settings{Board: board})
			got := play(t, table, seed, []int{0})
			if want := countItems(board); !got.Banked || got.Score != want {
				t.Errorf("%v, seed %d: %v with %d items, want it home with %d", shape, seed, got.Status, got.Score, want)
			}
		}
	}
}

func TestGetsHomeFromEverySeat(t *testing.T) {
	for _, shape := range shapes {
		table := newTable(t, hunt.Settings{Rows: shape[0], Columns: shape[1]})
		for seed, seats := range seatings(4) {
			if got := play(t, table, seed, seats, stock(t, "sweeper"), stock(t, "wanderer"), stock(t, "mapper")); failedToGetHome(got) {
				t.Errorf("%v, seed %d, seats %v: %v at %v", shape, seed, seats, got.Status, got.Square)
			}
		}
	}
}

func TestShootsARobotOffItsHome(t *testing.T) {
	squatter := func() runtime.Robot {
		return runtime.Script(func(b *runtime.Bot) {
			for b.Row() != 1 || b.Column() != 1 {
				b.Turn(runtime.North)
				b.Move(hunt.MaxSide)
				b.Turn(runtime.West)
				b.Move(hunt.MaxSide)
			}
		})
	}
	table := newTable(t, hunt.Settings{})
	for seed := range 40 {
		if got := play(t, table, seed, []int{0, 1}, squatter()); !got.Banked || got.Score < 30 {
			t.Errorf("seed %d: %v at %v with a score of %d, want it home with most of the 36", seed, got.Status, got.Square, got.Score)
		}
	}
}

func TestWaitsForTheWayHomeWithNoGun(t *testing.T) {
	// The only way home is past row 1, column 3, where the other robot stays for a while.
	table := newTable(t, hunt.Settings{Board: parse(t, `
		WWWWWWWWW
		W.......W
		WWW.WWW.W
		WWW.WWW.W
		W.WFFAW.W
		WWWWWWWWW`)})
	loiterer := runtime.Script(func(b *runtime.Bot) {
		b.Turn(runtime.North)
		b.Move(3)
		b.Turn(runtime.West)
		for !b.Seeing(runtime.Wall) {
			b.Move(0)
		}
		b.Move(4)
		for range 80 {
			b.Move(0)
		}
		b.Move(-4)
	})
	if got := play(t, table, 0, []int{0, 1}, loiterer); !got.Banked || got.Score != 3 || got.Actions < 80 {
		t.Errorf("%v with a score of %d after %d turns, want it home with 3 once the way is clear", got.Status, got.Score, got.Actions)
	}
}

func TestCopiesGetPastEachOther(t *testing.T) {
	table := newTable(t, hunt.Settings{Rows: 9, Columns: 12})
	for seed := range 500 {
		if got := play(t, table, seed, []int{0, 1, 2, 3}, strategist.New(), strategist.New(), strategist.New()); !got.Banked {
			t.Errorf("seed %d: %v at %v", seed, got.Status, got.Square)
		}
	}
}

// No real board can keep it busy until the round limit, so this one is made up: 5 by 5, and FUEL grows back at once.
func TestLeavesItemsToGetHomeInTime(t *testing.T) {
	robot, at, heading := strategist.New(), hunt.Square{Row: 1, Column: 1}, runtime.East
	inside := func(s hunt.Square) bool { return min(s.Row, s.Column) >= 1 && max(s.Row, s.Column) <= 3 }
	for turn := 1; turn <= hunt.DefaultRounds(5, 5); turn++ {
		senses := runtime.Senses{Row: at.Row, Column: at.Column, Heading: heading, Distance: 1, Smelled: 1<<runtime.Fuel | 1<<runtime.Wall}
		if !inside(at.Ahead(heading, 1)) {
			senses.Seen = runtime.Wall
		}
		switch action := robot.Next(&senses); action.Kind {
		case runtime.KindMove:
			to := at.Ahead(heading, int(action.Arg))
			at = hunt.Square{Row: min(max(to.Row, 1), 3), Column: min(max(to.Column, 1), 3)}
		case runtime.KindTurn:
			heading = runtime.Direction(action.Arg)
		case runtime.KindFinish:
			if at != (hunt.Square{Row: 1, Column: 1}) || turn < 40 {
				t.Errorf("finished at %v in turn %d, want it at home after most of its time", at, turn)
			}
			return
		}
	}
	t.Errorf("still at %v when the match ends", at)
}

func TestRaidsAPileOnAnotherHome(t *testing.T) {
	table := newTable(t, hunt.Settings{Board: parse(t, `
		WWWWWWWWWWWWWW
		W.FFF........W
		W............W
		W............W
		W.AAAAAAAAAA.W
		WWWWWWWWWWWWWW`)})
	hoarder := runtime.Script(func(b *runtime.Bot) {
		for range 3 {
			b.Move(1)
			b.Take(runtime.Fuel)
		}
		b.Move(-3)
		for b.Holding(runtime.Fuel) {
			b.Drop(runtime.Fuel)
		}
		b.Move(6)
	})
	if got := play(t, table, 0, []int{1, 0}, hoarder); got.Score != 13 {
		t.Errorf("score is %d, want 13", got.Score)
	}
}

// failedToGetHome excuses a robot with no gun that is still waiting, since another may bar its way for good.
func failedToGetHome(p hunt.Player) bool {
	return !p.Banked && (p.Status != hunt.Running || p.Holding[runtime.ZapGun] > 0)
}
