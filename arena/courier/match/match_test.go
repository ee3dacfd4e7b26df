package match

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func fidget() delivery.Robot { return new(testbot.Fidget) }

func play(t *testing.T, seed uint64, robots ...func() delivery.Robot) Result {
	t.Helper()
	result, err := Play(testbot.Yard(), seed, robots...)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func begin(t *testing.T, config courier.Config, seed uint64, players ...Player) *Match {
	t.Helper()
	scenario, err := courier.NewScenario(config)
	if err != nil {
		t.Fatal(err)
	}
	m, err := New(scenario, seed, players)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestRobotsKnowTheTruthAboutThemselves(t *testing.T) {
	byID := func(a, b delivery.Package) int { return a.ID - b.ID }
	for seed := range uint64(20) {
		locals := []*Local{NewLocal(fidget, nil), NewLocal(fidget, nil), NewLocal(fidget, nil), NewLocal(fidget, nil)}
		m := begin(t, testbot.Yard(), seed, locals[0], locals[1], locals[2], locals[3])
		for m.Step() {
			for seat, local := range locals {
				view, score := local.known.View, local.known.Score
				want, load := m.Game().Robot(seat), m.Game().AppendLoad(nil, seat)
				slices.SortFunc(load, byID)
				if view.At != want.At || view.Money != want.Money || score != want.Score ||
					want.Alive() && !slices.Equal(slices.SortedFunc(slices.Values(view.Load), byID), load) {
					t.Fatalf("seed %d: seat %d knows %v and %d, want %+v and %v", seed, seat, view, score, want, load)
				}
			}
		}
	}
}

func TestScribblingOnTheViewChangesNothing(t *testing.T) {
	vandal := func() delivery.Robot {
		honest := fidget()
		return testbot.Func(func(v *delivery.View) delivery.Command {
			command := honest.Next(v)
			clear(v.Here)
			clear(v.Load)
			clear(v.Events)
			*v = delivery.View{Money: 1 << 30}
			return command
		})
	}
	if got, want := play(t, 3, vandal, fidget, vandal), play(t, 3, fidget, fidget, fidget); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAPanicCostsOnlyItsRobot(t *testing.T) {
	closed := false
	result := play(t, 1,
		func() delivery.Robot { panic("in New") },
		func() delivery.Robot { return nil },
		func() delivery.Robot {
			return delivery.Script(func(b *delivery.Bot) { b.Wait(); panic("in a script") })
		},
		func() delivery.Robot { return delivery.Script(func(b *delivery.Bot) { b.Wait() }) },
		func() delivery.Robot {
			return delivery.Script(func(b *delivery.Bot) {
				defer func() { closed = true; panic("in Close") }()
				for {
					b.Wait()
				}
			})
		},
	)
	for seat, want := range []string{"1 panic: in New", "1 panic: runtime error", "2 panic: in a script (match_test.go:", "2 quit", "401 panic: in Close"} {
		if r := result.Robots[seat]; !strings.HasPrefix(fmt.Sprint(r.Turns, " ", r.Fate()), want) {
			t.Errorf("seat %d: got %d %s, want %s", seat, r.Turns, r.Fate(), want)
		}
	}
	if !closed {
		t.Error("the script was not unwound")
	}
}

func TestScoreSurvivesAMoveReportedBeforeItsDrop(t *testing.T) {
	for reply, want := range map[string]int64{"#1 D 7 E": 5, "#1 E D 7": 5, "#1 N D 7": 0, "#1 E D 8 E D 7": 0} {
		l := Ledger{View: delivery.View{ID: 1, At: delivery.Point{X: 1, Y: 1}}}
		l.Load = []delivery.Package{{ID: 7, Dest: l.At, Weight: 5}, {ID: 8, Dest: delivery.Point{X: 2, Y: 1}, Weight: 9}}
		l.Give(delivery.Move(delivery.North))
		events, _ := wire.ParseReply([]byte(reply), nil)
		if l.Follow(events); l.Score != want {
			t.Errorf("%s: got the score %d, want %d", reply, l.Score, want)
		}
	}
}

func TestATurnAllocatesNothing(t *testing.T) {
	ids := []int{0, 1, 100, 101}
	busy := testbot.Maker(testbot.Func(func(v *delivery.View) delivery.Command {
		return [...]delivery.Command{delivery.Pick(ids...), delivery.Move(delivery.East), delivery.Drop(ids...), delivery.Move(delivery.West)}[v.Turn%4]
	}))
	config := testbot.Yard()
	config.Starts = config.Map.Bases()
	m := begin(t, config, 1, NewLocal(busy, nil), NewLocal(busy, nil))
	if allocs := testing.AllocsPerRun(1, func() {
		for range 100 {
			m.Step()
		}
	}); allocs > 0 || m.Game().Turn() != 200 {
		t.Errorf("got %v allocations by turn %d", allocs, m.Game().Turn())
	}
}
