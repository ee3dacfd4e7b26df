package robots_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/runtime"
)

var (
	standardField = []string{"sweeper", "wanderer", "hunter"}
	homeComers    = []string{"nibbler", "stepper", "prowler", "champion", "strategist"}
)

type newRobot = func() runtime.Robot

func stockRobot(t *testing.T, name string) newRobot {
	t.Helper()
	for _, entry := range stock.Entries() {
		if entry.Name == name {
			return entry.Hunt
		}
	}
	t.Fatalf("no stock robot is called %s", name)
	return nil
}

// playSeated plays the robots in the seating with this number, and returns how they ended in the order given.
// Consecutive numbers go through every seating.
func playSeated(t *testing.T, settings hunt.Settings, number int, robots ...newRobot) []hunt.Player {
	t.Helper()
	var order []int
	for i, rest := 0, number; i < len(robots); i++ {
		order = slices.Insert(order, rest%(i+1), i)
		rest /= i + 1
	}
	seated := make([]runtime.Robot, len(robots))
	for seat, i := range order {
		seated[seat] = robots[i]()
	}
	result, err := hunt.Play(settings, uint64(number), seated...)
	if err != nil {
		t.Fatal(err)
	}
	players := make([]hunt.Player, len(robots))
	for seat, i := range order {
		players[i] = result.Players[seat]
	}
	return players
}

func meanScores(t *testing.T, settings hunt.Settings, matches int, names ...string) []float64 {
	t.Helper()
	robots := make([]newRobot, len(names))
	for i, name := range names {
		robots[i] = stockRobot(t, name)
	}
	means := make([]float64, len(names))
	for number := range matches {
		for i, player := range playSeated(t, settings, number, robots...) {
			means[i] += float64(player.Score) / float64(matches)
		}
	}
	return means
}

// The floors are a little under the means in docs/robots.md, which come from twenty times as many matches.
func TestLadderRises(t *testing.T) {
	type floors map[string]float64
	below := 0.0
	for _, rung := range []floors{
		{"nibbler": 2.7},
		{"hunter": 5},
		{"stepper": 10.3},
		{"prowler": 11.2},
		{"champion": 14.1, "strategist": 14.2},
	} {
		best := 0.0
		for name, floor := range rung {
			mean := meanScores(t, hunt.Settings{}, 1200, append([]string{name}, standardField...)...)[0]
			if mean < floor || mean <= below {
				t.Errorf("%s averages %.2f, want at least %.1f and more than the rung below, %.2f", name, mean, floor, below)
			}
			best = max(best, mean)
		}
		below = best
	}
}

func TestChampionLeadsTheLadderOnOtherShapes(t *testing.T) {
	for _, size := range [][2]int{{9, 9}, {7, 50}, {50, 7}, {24, 24}, {40, 50}} {
		means := meanScores(t, hunt.Settings{Rows: size[0], Columns: size[1]}, 96, "champion", "prowler", "stepper", "hunter")
		if means[0] <= slices.Max(means[1:]) {
			t.Errorf("on %dx%d champion, prowler, stepper and hunter average %.2f", size[0], size[1], means)
		}
	}
}

// maze digs corridors between the squares whose row and column are odd, knocks out up to gaps more walls,
// and puts an item on one open square in seven.
func maze(t *testing.T, seed uint64, rows, columns, gaps int) *hunt.Board {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	cells := make([][]byte, rows)
	for row := range cells {
		cells[row] = []byte(strings.Repeat("W", columns))
	}
	open := func(row, column int) { cells[row][column] = "FAZ.................."[random.IntN(21)] }
	var dig func(row, column int)
	dig = func(row, column int) {
		open(row, column)
		for _, way := range random.Perm(4) {
			next := hunt.Square{Row: row, Column: column}.Ahead(runtime.Direction(way), 2)
			if next.Row > 0 && next.Row < rows && next.Column > 0 && next.Column < columns && cells[next.Row][next.Column] == 'W' {
				open((row+next.Row)/2, (column+next.Column)/2)
				dig(next.Row, next.Column)
			}
		}
	}
	dig(1, 1)
	for range gaps {
		open(1+random.IntN(rows-2), 1+random.IntN(columns-2))
	}
	var text strings.Builder
	for _, line := range cells {
		fmt.Fprintf(&text, "%s\n", line)
	}
	board, err := hunt.ParseBoard(text.String())
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// leaver fills a seat: it finishes at once, in its corner.
func leaver() runtime.Robot { return runtime.Script(func(*runtime.Bot) {}) }

func TestLadderGetsHomeFromEverySeat(t *testing.T) {
	boards := map[string]hunt.Settings{}
	for _, size := range [][2]int{{5, 5}, {5, 6}, {7, 7}, {5, 300}, {300, 5}, {16, 20}, {31, 23}, {70, 70}} {
		boards[fmt.Sprint("open ", size)] = hunt.Settings{Rows: size[0], Columns: size[1]}
	}
	for seed, size := range [][2]int{{5, 5}, {7, 7}, {9, 13}, {5, 61}, {15, 21}, {41, 41}} {
		for _, gaps := range []int{0, size[0] * size[1] / 8, size[0] * size[1] * 2} {
			boards[fmt.Sprint("maze ", size, " with gaps ", gaps)] = hunt.Settings{Board: maze(t, uint64(seed), size[0], size[1], gaps)}
		}
	}
	for _, name := range homeComers {
		robot := stockRobot(t, name)
		for board, settings := range boards {
			for _, number := range []int{0, 6, 12, 18} { // the last robot's four seats
				if end := playSeated(t, settings, number, leaver, leaver, leaver, robot)[3]; !end.Banked {
					t.Errorf("%s on %s, seating %d: %s at %v, fault %v", name, board, number, end.Status, end.Square, end.Fault)
				}
			}
		}
	}
}

// A large board is where a robot that thinks too much runs out of steps.
func TestChampionClearsLargeBoards(t *testing.T) {
	for _, size := range [][2]int{{200, 200}, {5, 1000}, {1000, 5}} {
		items := (size[0] - 2) * (size[1] - 2) / 21 * 3
		end := playSeated(t, hunt.Settings{Rows: size[0], Columns: size[1]}, 1, stockRobot(t, "champion"))[0]
		if !end.Banked || end.Score < items*98/100 {
			t.Errorf("on %v champion is %s with %d of %d items, fault %v", size, end.Status, end.Score, items, end.Fault)
		}
	}
}

// squatter, from seat 2, parks on a square near seat 1's home as soon as that is free.
func squatter(row, column int) runtime.Robot {
	return runtime.Script(func(b *runtime.Bot) {
		for b.Row() != row || b.Column() != column {
			b.Turn(runtime.West)
			b.Move(b.Column() - column)
			b.Turn(runtime.North)
			b.Move(b.Row() - row)
		}
	})
}

func TestChampionGetsPastSquatters(t *testing.T) {
	champion := stockRobot(t, "champion")
	for _, parked := range []hunt.Square{{Row: 1, Column: 1}, {Row: 1, Column: 2}, {Row: 2, Column: 1}} {
		for seed := range uint64(40) {
			result, err := hunt.Play(hunt.Settings{}, seed, champion(), squatter(parked.Row, parked.Column))
			if err != nil {
				t.Fatal(err)
			}
			if end := result.Players[0]; !end.Banked || end.Score < 25 {
				t.Errorf("seed %d, squatter at %v: champion is %s at %v with %d", seed, parked, end.Status, end.Square, end.Score)
			}
		}
	}
}
