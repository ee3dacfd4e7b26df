package robots_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/robots/ace"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func playCourier(t *testing.T, config courier.Config, robots ...func() delivery.Robot) match.Result {
	t.Helper()
	result, err := match.Play(config, 1, robots...)
	if err != nil {
		t.Fatal(err)
	}
	for _, robot := range result.Robots {
		if robot.Fault != nil || robot.Death == courier.Overbid || robot.Death == courier.Malformed {
			t.Fatalf("robot %d %s", robot.ID, robot.Fate())
		}
	}
	return result
}

// Each map is one row. The robot starts at its west end, and the packages lie on its first base.
func TestCourierRobotsDeliverWhatCanBeDelivered(t *testing.T) {
	to := func(id, weight, x int) delivery.Package {
		return delivery.Package{ID: id, Weight: weight, Dest: delivery.Point{X: x, Y: 1}}
	}
	const most = courier.MaxAmount
	for _, c := range []struct {
		name, row string
		capacity  int
		packages  []delivery.Package
		score     int64
	}{
		{"one square", "@", 5, []delivery.Package{to(0, 3, 1), to(1, 4, 1)}, 7},
		{"too heavy", ".@..", 5, []delivery.Package{to(0, 6, 3), to(1, 5, 4)}, 5},
		{"destinations cut off", ".@.#.~.", 5, []delivery.Package{to(0, 5, 5), to(1, 5, 7), to(2, 1, 3)}, 1},
		{"the base cut off", "..~@.", 5, []delivery.Package{to(0, 5, 5)}, 0},
		{"bare bases", ".@@@@@@#@", 5, []delivery.Package{to(0, 5, 7), to(1, 5, 1)}, 10},
		{"the greatest weights", ".@..", most, []delivery.Package{to(0, most, 4), to(1, most, 1), to(2, most-1, 3), to(3, 1, 3)}, 3 * most},
	} {
		for _, robot := range courierRobots() {
			t.Run(c.name+"/"+robot.name, func(t *testing.T) {
				config := courier.Config{
					Map: courierMap(t, c.row), Capacity: c.capacity, Money: most, Turns: 300, Starts: []delivery.Point{{X: 1, Y: 1}},
					Piles: []courier.Pile{{At: delivery.Point{X: 1 + strings.Index(c.row, "@"), Y: 1}, Packages: c.packages}},
				}
				if got := playCourier(t, config, robot.new).Robots[0]; got.Score != c.score || !got.Alive() {
					t.Errorf("scored %d and %s, want %d and alive", got.Score, got.Fate(), c.score)
				}
			})
		}
	}
}

func TestCourierRobotsClearEveryKindOfGround(t *testing.T) {
	for _, world := range []courierWorld{
		{"open", openGround, 15, 3, 150, 50},
		{"many bases", openGround, 15, 200, 20, 50},
		{"strong", openGround, 15, 3, 300, courier.MaxAmount},
		{"maze", mazeGround, 15, 10, 30, 50},
		{"marsh", marshGround, 15, 10, 30, 25},
	} {
		t.Run(world.name, func(t *testing.T) {
			config := world.config(t, 1)
			plain, strong := playCourier(t, config, dillard.New), playCourier(t, config, ace.New)
			if plain.Packages.Delivered != world.packages || strong.Packages.Delivered != world.packages || strong.Turns >= plain.Turns {
				t.Errorf("dillard: %+v in %d turns; ace: %+v in %d", plain.Packages, plain.Turns, strong.Packages, strong.Turns)
			}
			config.Money = 300
			playCourier(t, config, ace.New, ace.New, dillard.New, dillard.New)
		})
	}
}

func TestWatchingACourierGameDoesNotChangeIt(t *testing.T) {
	config := maps.Generate(3, maps.Size{Width: 300, Height: 300, Packages: 2000}) // large enough to strain ace's budget
	config.Turns = 1000
	scenario, err := courier.NewScenario(config)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(scenario, 1, []match.Player{match.NewLocal(ace.New, nil), match.NewLocal(dillard.New, nil)})
	if err != nil {
		t.Fatal(err)
	}
	for m.Step() {
		for seat := range 2 {
			if plan := m.Plan(seat); plan.Note == "" || len(plan.Path) > 0 && plan.Path[len(plan.Path)-1] != plan.Goal {
				t.Fatalf("seat %d shows %+v", seat, plan)
			}
		}
	}
	if watched, unwatched := m.Finish(), playCourier(t, config, ace.New, dillard.New); !reflect.DeepEqual(watched, unwatched) {
		t.Errorf("watched: %+v\nunwatched: %+v", watched, unwatched)
	}
}
