package robots_test

import (
	"math/rand/v2"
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

// scatter is a game on random tiles, with all its amounts drawn at random, and the weight that robot 1 could deliver.
func scatter(t *testing.T, random *rand.Rand) (config courier.Config, deliverable int64) {
	t.Helper()
	tiles := []string{"....@#~", "..........@~~~", "@@.#", "...........#@"}[random.IntN(4)]
	rows, width := make([]string, 1+random.IntN(9)), 1+random.IntN(12)
	for y := range rows {
		for range width {
			rows[y] += string(tiles[random.IntN(len(tiles))])
		}
	}
	rows[len(rows)-1] = "@" + rows[len(rows)-1][1:]
	m, start := courierMap(t, rows...), delivery.Point{X: 1, Y: 1}
	config = courier.Config{Map: m, Capacity: 1 + random.IntN(60), Money: courier.MaxAmount, Starts: []delivery.Point{start}}
	land := delivery.NewField(m)
	land.Reset(start, nil)
	for i, base := range m.Bases() {
		pile := courier.Pile{At: base}
		for id := 10 * i; id <= 10*i+random.IntN(4); id++ {
			p := delivery.Package{ID: id, Dest: m.Point(random.IntN(m.Size())), Weight: 1 + random.IntN(30)}
			if !m.At(p.Dest).Walkable() {
				p.Dest = base
			}
			_, fetched := land.Distance(base)
			if _, taken := land.Distance(p.Dest); fetched && taken && p.Weight <= config.Capacity {
				deliverable += int64(p.Weight)
			}
			pile.Packages = append(pile.Packages, p)
		}
		config.Piles = append(config.Piles, pile)
	}
	return config, deliverable
}

func TestCourierRobotsOnScatteredGround(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		config, deliverable := scatter(t, random)
		if got := playCourier(t, config, ace.New).Robots[0]; got.Score != deliverable || !got.Alive() {
			t.Errorf("seed %d: ace scored %d of %d, and %s, on\n%v", seed, got.Score, deliverable, got.Fate(), config.Map)
		}
		config.Money = 1 + random.IntN(400)
		if scenario, err := courier.NewScenario(config); err == nil && scenario.Seats(4) == nil {
			playCourier(t, config, ace.New, dillard.New, ace.New, dillard.New)
		}
	}
}
