package courier_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func at(x, y int) delivery.Point { return delivery.Point{X: x, Y: y} }

func parcel(id, x, y, weight int) delivery.Package {
	return delivery.Package{ID: id, Dest: at(x, y), Weight: weight}
}

// pile lies in the southernmost row.
func pile(x int, packages ...delivery.Package) courier.Pile {
	return courier.Pile{At: at(x, 1), Packages: packages}
}

// world has capacity 10 and money 20. Its rows are separated by slashes, north first.
func world(t testing.TB, rows string, starts []delivery.Point, piles ...courier.Pile) courier.Config {
	t.Helper()
	m, err := delivery.NewMap(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	if piles == nil {
		piles = []courier.Pile{pile(1, parcel(99, 1, 1, 1))}
	}
	return courier.Config{Map: m, Piles: piles, Capacity: 10, Money: 20, Starts: starts}
}

func start(t testing.TB, config courier.Config, seed uint64, robots int) *courier.Game {
	t.Helper()
	scenario, err := courier.NewScenario(config)
	if err != nil {
		t.Fatal(err)
	}
	game, err := scenario.NewGame(seed, robots)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// step plays a turn of commands separated by commas, and returns the reply.
func step(t *testing.T, game *courier.Game, lines string) string {
	t.Helper()
	var commands []delivery.Command
	for line := range strings.SplitSeq(lines, ",") {
		command, err := wire.ParseCommand([]byte(line), nil)
		if err != nil {
			t.Fatal(err)
		}
		commands = append(commands, command)
	}
	game.Step(commands)
	return strings.TrimSpace(string(wire.AppendReply(nil, game.Events())))
}

func positions(game *courier.Game) string {
	var out strings.Builder
	for seat := range game.Seats() {
		out.WriteString(game.Robot(seat).At.String())
	}
	return out.String()
}

// In each case robot 1 moves east, and robot 2 moves north from (2,1).
func TestPushTable(t *testing.T) {
	for _, c := range []struct {
		rows               string
		starts             []delivery.Point
		oneFirst, twoFirst string
	}{
		{".../.../@..", []delivery.Point{at(1, 2), at(2, 1)}, "(2,3)(2,2)", "(2,2)(3,2)"},
		{".../.../@..", []delivery.Point{at(2, 2), at(2, 1)}, "(3,2)(2,2)", "(2,3)(2,2)"},
		{".#./.../@..", []delivery.Point{at(2, 2), at(2, 1)}, "(3,2)(2,2)", "(2,2)(2,1)"},
		{".../.../.../@..", []delivery.Point{at(2, 2), at(2, 1), at(2, 3)}, "(3,2)(2,2)(2,3)", "(2,3)(2,2)(2,4)"},
	} {
		for commands, want := range map[string]string{
			"3 Move E,2 Move N,1 Drop":   c.oneFirst,
			"2 Move E,3 Move N,1 Drop":   c.twoFirst,
			"1 Move E,-9 Move N,1 Drop":  c.oneFirst,
			"-2 Move E,-1 Move N,1 Drop": c.twoFirst,
		} {
			game := start(t, world(t, c.rows, c.starts), 1, len(c.starts))
			step(t, game, commands)
			if got := positions(game); got != want {
				t.Errorf("%s from %v, %s: got %s, want %s", c.rows, c.starts, commands, got, want)
			}
		}
	}
}

func TestRules(t *testing.T) {
	one, two, three := []delivery.Point{at(1, 1)}, []delivery.Point{at(1, 1), at(2, 1)}, []delivery.Point{at(1, 1), at(2, 1), at(3, 1)}
	for _, c := range []struct {
		name   string
		config courier.Config
		turns  []string // commands > reply
		want   string   // each robot's money, score and death; the packages delivered, lost and left; the ending
	}{
		{
			"walls and edges stop a move", world(t, "@#", one),
			[]string{"1 Move E > #1", "1 Move N > #1", "1 Move W > #1", "-3 Move S > #1"}, "14 0 ; {0 0 1} ",
		},
		{
			"water kills and takes the load", world(t, "@~", one),
			[]string{"1 Pick 99 > #1 P 99", "1 Move E > #1 E"}, "18 0 drowned; {0 1 0} no packages left",
		},
		{
			"a pick skips what is too heavy, absent or repeated",
			world(t, "@@", one, pile(1, parcel(1, 2, 1, 6), parcel(2, 2, 1, 5), parcel(3, 2, 1, 4)), pile(2, parcel(4, 1, 1, 1))),
			[]string{"1 Pick 4 77 -1 1 1 2 3 > #1 P 1 P 3"}, "19 0 ; {0 0 4} ",
		},
		{
			"a drop delivers only on the destination",
			world(t, "@..", one, pile(1, parcel(0, 3, 1, 6), parcel(2, 2, 1, 4))),
			[]string{
				"1 Pick 0 2 > #1 P 0 P 2", "1 Move E > #1 E", "1 Drop 5 2 2 0 > #1 D 2 D 0", "1 Pick 2 0 > #1 P 0",
				"1 Move E > #1 E", "1 Drop > #1", "1 Drop 0 > #1 D 0",
			},
			"13 10 ; {2 0 0} no packages left",
		},
		{
			"the last money may be bid, and then any bid kills", world(t, "@", one),
			[]string{"-20 Drop > #1", "1 Drop > #1"}, "0 0 overbid; {0 0 1} no robots left",
		},
		{
			"a bad bid kills before anything moves", world(t, "@...", three),
			[]string{"1 Move E,0 Move W,-21 Move W > #1 E #2 #3", "1 Move E,1 Drop,1 Drop > #1 E"},
			"18 0 ; 20 0 malformed; 20 0 overbid; {0 0 1} ",
		},
		{
			"a pushed robot drops before it moves, loses its command and still pays",
			world(t, ".@..", two, pile(2, parcel(7, 4, 1, 3))),
			[]string{"1 Drop,1 Pick 7 > #1 #2 P 7", "5 Move E,4 Move E > #1 E #2 D 7 E", "1 Pick 7,1 Drop 7 > #1 P 7 #2"},
			"13 0 ; 14 0 ; {0 0 1} ",
		},
		{
			"a blocked chain shakes everyone but the mover, and can deliver",
			world(t, "@@@", three, pile(1, parcel(1, 3, 1, 1)), pile(2, parcel(2, 2, 1, 2)), pile(3, parcel(3, 1, 1, 3))),
			[]string{"1 Pick 1,1 Pick 2,1 Pick 3 > #1 P 1 #2 P 2 #3 P 3", "2 Move E,1 Move W,1 Move W > #1 #2 D 2 #3 D 3"},
			"17 0 ; 18 2 ; 18 0 ; {1 0 2} ",
		},
		{
			"a robot that has acted is still pushed, and its drop stays ashore",
			world(t, ".@~", two, pile(2, parcel(7, 1, 1, 3))),
			[]string{"1 Move E,2 Pick 7 > #1 E #2 P 7 D 7 E", "1 Pick 7,1 Drop > #1 P 7"},
			"18 0 ; 18 0 drowned; {0 0 1} ",
		},
		{
			"a dead robot keeps its score", world(t, "@~", one, pile(1, parcel(1, 1, 1, 3), parcel(2, 1, 1, 3))),
			[]string{"1 Pick 1 > #1 P 1", "1 Drop 1 > #1 D 1", "1 Move E > #1 E"}, "17 3 drowned; {1 0 1} no robots left",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := start(t, c.config, 1, len(c.config.Starts))
			for _, turn := range c.turns {
				commands, want, _ := strings.Cut(turn, " > ")
				if got := step(t, game, commands); got != want {
					t.Fatalf("%s: got %q, want %q", commands, got, want)
				}
			}
			got := ""
			for seat := range game.Seats() {
				r := game.Robot(seat)
				got += fmt.Sprintf("%d %d %s; ", r.Money, r.Score, r.Death)
			}
			if got += fmt.Sprintf("%v %s", game.Tally(), game.Ending()); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestEachPushDropsOnePackage(t *testing.T) {
	starts := []delivery.Point{at(1, 1), at(2, 2), at(2, 1)}
	game := start(t, world(t, "../.@", starts, pile(2, parcel(1, 1, 2, 1), parcel(2, 1, 2, 1), parcel(3, 1, 2, 1))), 1, 3)
	step(t, game, "1 Drop,1 Drop,1 Pick 1 2 3")
	step(t, game, "3 Move E,2 Move S,1 Drop")
	if lying, held := game.AppendPile(nil, at(2, 1)), game.AppendLoad(nil, 2); len(lying) != 2 || len(held) != 1 {
		t.Errorf("after two pushes %v lie and %v are held", lying, held)
	}
}

func TestCommandsThatAreNone(t *testing.T) {
	for i, c := range []struct {
		command delivery.Command
		want    courier.Death
	}{
		{delivery.Command{}, courier.Malformed},
		{delivery.Move(4), courier.Malformed},
		{delivery.Command{Bid: 1, Verb: 9}, courier.Malformed},
		{delivery.Wait().WithBid(math.MinInt), courier.Overbid},
		{delivery.Quit(), courier.Quit},
	} {
		game := start(t, world(t, "@", nil), 1, 1)
		if game.Step([]delivery.Command{c.command}); game.Robot(0).Death != c.want {
			t.Errorf("case %d: got %q, want %q", i, game.Robot(0).Death, c.want)
		}
	}
}

func TestScoresNeed64Bits(t *testing.T) {
	heavy := pile(1)
	for id := range 5 {
		heavy.Packages = append(heavy.Packages, parcel(id, 1, 1, courier.MaxAmount))
	}
	config := world(t, "@", nil, heavy)
	config.Capacity = courier.MaxAmount
	game := start(t, config, 1, 1)
	for range 5 {
		step(t, game, "1 Pick 0 1 2 3 4")
		step(t, game, "1 Drop 0 1 2 3 4")
	}
	if got := game.Robot(0).Score; got != 5_000_000_000 {
		t.Errorf("got the score %d", got)
	}
}

func TestRichIdlersDoNotPlayForever(t *testing.T) {
	for limit, want := range map[int]string{0: "100008 stalemate", 7: "7 turn limit", 200_000: "200000 turn limit"} {
		config := world(t, "@.", nil)
		config.Money, config.Turns = courier.MaxAmount, limit
		game := start(t, config, 1, 1)
		for game.Ending() == "" {
			game.Step([]delivery.Command{delivery.Wait()})
		}
		if got := fmt.Sprintf("%d %s", game.Turn(), game.Ending()); got != want {
			t.Errorf("limit %d: got %s, want %s", limit, got, want)
		}
	}
}
