package strategist_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/generated"
	"github.com/robotalk/robotalk/robots/strategist"
	"github.com/robotalk/robotalk/runtime"
)

// play seats a strategist in seats[0] and its rivals in the rest, and returns how the strategist ends.
func play(tb testing.TB, table *hunt.Table, seed int, seats []int, rivals ...runtime.Robot) hunt.Player {
	tb.Helper()
	robots := make([]runtime.Robot, len(seats))
	for i, robot := range append([]runtime.Robot{strategist.New()}, rivals...) {
		robots[seats[i]] = robot
	}
	result, err := table.Play(uint64(seed), robots...)
	if err != nil {
		tb.Fatal(err)
	}
	player := result.Players[seats[0]]
	if player.Fault != nil {
		tb.Fatalf("seed %d, seats %v: %v", seed, seats, player.Fault)
	}
	return player
}

// seatings returns every order of that many seats.
func seatings(seats int) (orders [][]int) {
	if seats == 0 {
		return [][]int{nil}
	}
	for _, order := range seatings(seats - 1) {
		for i := range seats {
			orders = append(orders, slices.Insert(slices.Clone(order), i, seats-1))
		}
	}
	return orders
}

func newTable(tb testing.TB, settings hunt.Settings) *hunt.Table {
	table, err := hunt.NewTable(settings)
	if err != nil {
		tb.Fatal(err)
	}
	return table
}

func parse(tb testing.TB, text string) *hunt.Board {
	board, err := hunt.ParseBoard(text)
	if err != nil {
		tb.Fatal(err)
	}
	return board
}

func countItems(board *hunt.Board) (items int) {
	for row := range board.Rows() {
		for column := range board.Columns() {
			if things := board.At(hunt.Square{Row: row, Column: column}); things != 0 && !things.Has(runtime.Wall) {
				items++
			}
		}
	}
	return items
}

func stock(tb testing.TB, name string) runtime.Robot {
	for _, robot := range generated.Robots {
		if robot.Name == name {
			return robot.New()
		}
	}
	tb.Fatalf("no stock robot is named %s", name)
	return nil
}

func stockField(tb testing.TB) []runtime.Robot {
	return []runtime.Robot{stock(tb, "sweeper"), stock(tb, "wanderer"), stock(tb, "hunter")}
}

func idler() runtime.Robot { return runtime.Script(func(*runtime.Bot) {}) }

// BenchmarkMatch plays whole matches against the stock field, whose own turns take a small part of the time.
func BenchmarkMatch(b *testing.B) {
	run := func(name string, settings func() hunt.Settings) {
		b.Run(name, func(b *testing.B) {
			table, orders := newTable(b, settings()), seatings(4)
			seed, turns := 0, 0
			for b.Loop() {
				turns += play(b, table, seed, orders[seed%len(orders)], stockField(b)...).Actions
				seed++
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(turns), "ns/turn")
		})
	}
	for _, shape := range [][2]int{{16, 20}, {200, 200}, {1000, 1000}} {
		run(fmt.Sprintf("%dx%d", shape[0], shape[1]), func() hunt.Settings { return hunt.Settings{Rows: shape[0], Columns: shape[1]} })
	}
	for _, side := range []int{21, 201, 999} {
		run(fmt.Sprintf("maze%d", side), func() hunt.Settings { return hunt.Settings{Board: maze(b, 1, side, side, 5)} })
	}
}
