package generated

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/testinterp"
	"github.com/robotalk/robotalk/runtime"
)

const (
	field    = "sweeper wanderer hunter wanderer"
	thinkers = "mapper mapper mapper mapper"
)

type engine func(Robot) func() runtime.Robot

func compiled(robot Robot) func() runtime.Robot { return robot.New }

func interpreted(robot Robot) func() runtime.Robot {
	file, _ := frontend.Parse(robot.Name, []byte(robot.Source), syntax.Extended)
	return func() runtime.Robot { return testinterp.New(file) }
}

// lineUp returns a function that makes fresh robots for a match.
func lineUp(names string, engine engine) func() []runtime.Robot {
	var makers []func() runtime.Robot
	for name := range strings.FieldsSeq(names) {
		makers = append(makers, engine(Robots[slices.IndexFunc(Robots, func(r Robot) bool { return r.Name == name })]))
	}
	robots := make([]runtime.Robot, len(makers))
	return func() []runtime.Robot {
		for seat, maker := range makers {
			robots[seat] = maker()
		}
		return robots
	}
}

func TestStockRobotsPlayAsInterpreted(t *testing.T) {
	for _, robot := range Robots {
		names := robot.Name + " hunter " + robot.Name
		fast, slow := lineUp(names, compiled), lineUp(names, interpreted)
		for seed := range uint64(10) {
			got, _ := hunt.Play(hunt.Settings{}, seed, fast()...)
			if want, _ := hunt.Play(hunt.Settings{}, seed, slow()...); !slices.Equal(got.Players, want.Players) {
				t.Errorf("%s, seed %d:\n got %+v\nwant %+v", names, seed, got, want)
			}
		}
	}
}

func benchmark(b *testing.B, play func(uint64, ...runtime.Robot) (hunt.Result, error), robots func() []runtime.Robot) {
	actions := 0
	for seed := uint64(1); b.Loop(); seed++ {
		result, _ := play(seed, robots()...)
		for seat := range result.Players {
			actions += result.Players[seat].Actions
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(actions), "ns/action")
}

func newTable(b *testing.B, settings hunt.Settings) *hunt.Table {
	table, err := hunt.NewTable(settings)
	if err != nil {
		b.Fatal(err)
	}
	return table
}

func BenchmarkMatches(b *testing.B) {
	for _, lineup := range [][2]string{{"field", field}, {"thinkers", thinkers}} {
		b.Run(lineup[0]+"/generated", func(b *testing.B) { benchmark(b, newTable(b, hunt.Settings{}).Play, lineUp(lineup[1], compiled)) })
		b.Run(lineup[0]+"/interpreted", func(b *testing.B) { benchmark(b, newTable(b, hunt.Settings{}).Play, lineUp(lineup[1], interpreted)) })
	}
}

func BenchmarkPlayWithoutATable(b *testing.B) {
	benchmark(b, func(seed uint64, robots ...runtime.Robot) (hunt.Result, error) {
		return hunt.Play(hunt.Settings{}, seed, robots...)
	}, lineUp(field, compiled))
}

// BenchmarkBoardSizes leaves out dealing, by playing each board at a table of its own. There are many boards, so that
// the processor cannot learn their matches by heart. The time to put a board back is included.
func BenchmarkBoardSizes(b *testing.B) {
	for _, size := range [][2]int{{16, 20}, {200, 200}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			tables := make([]*hunt.Table, 200)
			for seed := range tables {
				board, _ := hunt.Deal(uint64(seed), size[0], size[1])
				tables[seed] = newTable(b, hunt.Settings{Board: board})
			}
			benchmark(b, func(seed uint64, robots ...runtime.Robot) (hunt.Result, error) {
				return tables[seed%uint64(len(tables))].Play(seed, robots...)
			}, lineUp(field, compiled))
		})
	}
}
