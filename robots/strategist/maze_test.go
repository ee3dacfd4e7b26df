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

func TestSearchesAMazeToTheEndInCompany(t *testing.T) {
	scored, all := 0, 0
	for seed := range 100 {
		board := maze(t, seed, 15, 21, 10)
		scored += play(t, newTable(t, hunt.Settings{Board: board}), seed, []int{seed % 2, 1 - seed%2}, idler()).Score
		all += countItems(board)
	}
	if scored < all*97/100 {
		t.Errorf("beside a robot that takes nothing it scores %d of %d items", scored, all)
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
