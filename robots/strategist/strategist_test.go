package strategist_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
)

func TestAverageAgainstTheStockField(t *testing.T) {
	const seeds, least = 50, 13.5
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

func TestMazes(t *testing.T) {
	for _, shape := range [][2]int{{5, 5}, {7, 9}, {5, 41}, {15, 21}, {41, 31}} {
		for seed, seats := range seatings(4) {
			board := maze(t, seed, shape[0], shape[1], seed%3*10)
			table := newTable(t, hunt.Settings{Board: board})
			name := fmt.Sprintf("seed %d, seats %v, on\n%v", seed, seats, board)
			if got, all := play(t, table, seed, []int{0}), countItems(board); !got.Banked || got.Score < all*9/10 {
				t.Errorf("alone it is %v with %d of %d items; %s", got.Status, got.Score, all, name)
			}
			if got := play(t, table, seed, seats, stock(t, "sweeper"), stock(t, "wanderer"), idler()); failedToGetHome(got) {
				t.Errorf("it is %v at %v; %s", got.Status, got.Square, name)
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
		if got := play(t, table, seed, []int{0, 1}, squatter()); !got.Banked || got.Score != 36 {
			t.Errorf("seed %d: %v at %v with a score of %d, want it home with 36", seed, got.Status, got.Square, got.Score)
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

func TestRaidsAPileOnAnotherHome(t *testing.T) {
	table := newTable(t, hunt.Settings{Board: parse(t, `
		WWWWWWWWWWWWWW
		W.AAAAAAAAAA.W
		W............W
		W............W
		W........FFF.W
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
	if got := play(t, table, 0, []int{0, 1}, hoarder); got.Score != 13 {
		t.Errorf("score is %d, want 13", got.Score)
	}
}

// maze carves corridors between the squares of odd row and column, and then removes a percentage of the other walls.
func maze(tb testing.TB, seed, rows, columns, openings int) *hunt.Board {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	grid := make([][]byte, rows)
	for row := range grid {
		grid[row] = slices.Repeat([]byte("W"), columns)
	}
	dig := func(s hunt.Square) { grid[s.Row][s.Column] = "FAZ.................."[random.IntN(21)] }
	var carve func(hunt.Square)
	carve = func(from hunt.Square) {
		dig(from)
		for _, heading := range random.Perm(4) {
			to := from.Ahead(runtime.Direction(heading), 2)
			if to.Row < 0 || to.Row >= rows || to.Column < 0 || to.Column >= columns {
				continue
			}
			if fresh := grid[to.Row][to.Column] == 'W'; fresh || random.IntN(100) < openings {
				if dig(from.Ahead(runtime.Direction(heading), 1)); fresh {
					carve(to)
				}
			}
		}
	}
	carve(hunt.Square{Row: 1, Column: 1})
	var text strings.Builder
	for _, row := range grid {
		fmt.Fprintf(&text, "%s\n", row)
	}
	return parse(tb, text.String())
}

// failedToGetHome excuses a robot with no gun that is still waiting, since another may bar its way for good.
func failedToGetHome(p hunt.Player) bool {
	return !p.Banked && (p.Status != hunt.Running || p.Holding[runtime.ZapGun] > 0)
}
