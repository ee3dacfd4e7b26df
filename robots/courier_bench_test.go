package robots_test

import (
	goruntime "runtime"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/robots/ace"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime/delivery"
)

type courierRobot struct {
	name string
	new  func() delivery.Robot
}

func courierRobots() []courierRobot {
	return []courierRobot{{"dillard", dillard.New}, {"ace", ace.New}}
}

// BenchmarkCourierLimits plays each robot alone at the contest's limits, for as many turns as the contest's money lasted.
// The time a move includes the robot's start and the rules' share. The memory is what the game holds at its end.
func BenchmarkCourierLimits(b *testing.B) {
	const side, packages, strong = delivery.MaxSide, courier.MaxPackages, courier.MaxAmount
	for _, world := range []courierWorld{
		{"open/1-base", openGround, side, 1, packages, 50},
		{"open/100-bases", openGround, side, 100, packages, 50},
		{"open/10000-bases", openGround, side, 10_000, packages, 50},
		{"open/500000-bases", openGround, side, 700_000, packages, 50},
		{"open/1-base-strong", openGround, side, 1, packages, strong},
		{"open/10000-bases-strong", openGround, side, 10_000, packages, strong},
		{"yard/2-bases", openGround, 10, 2, packages, 50},
		{"maze/4-bases", mazeGround, side, 4, packages, 50},
		{"maze/100-bases", mazeGround, side, 100, packages, 50},
		{"maze/10000-bases", mazeGround, side, 10_000, packages, 50},
		{"maze/10000-bases-strong", mazeGround, side, 10_000, packages, strong},
	} {
		for _, robot := range courierRobots() {
			b.Run(world.name+"/"+robot.name, func(b *testing.B) { benchmarkAlone(b, world, robot) })
		}
	}
}

func benchmarkAlone(b *testing.B, world courierWorld, robot courierRobot) {
	b.Helper()
	config := world.config(b, 1)
	config.Turns = courier.DefaultMoney
	config.Starts = []delivery.Point{config.Piles[0].At} // or it might spend all its turns on getting there
	scenario, err := courier.NewScenario(config)
	if err != nil {
		b.Fatal(err)
	}
	var result match.Result
	var held float64
	for b.Loop() {
		before := liveMegabytes(b)
		m, err := match.New(scenario, 1, []match.Player{match.NewLocal(robot.new, nil)})
		if err != nil {
			b.Fatal(err)
		}
		for turn := 1; turn < config.Turns; turn++ {
			m.Step()
		}
		held = liveMegabytes(b) - before
		result = m.Finish()
	}
	if self := result.Robots[0]; !self.Alive() {
		b.Fatal(self.Fate())
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*result.Turns), "µs/move")
	b.ReportMetric(held, "MB")
	b.ReportMetric(float64(result.Robots[0].Score), "score")
}

func liveMegabytes(b *testing.B) float64 {
	b.Helper()
	b.StopTimer()
	defer b.StartTimer()
	var stats goruntime.MemStats
	goruntime.GC()
	goruntime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
