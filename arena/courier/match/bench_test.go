package match

import (
	"testing"

	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// BenchmarkMatch times all but the robots' thinking: drawing the world, the rules, and each robot's view.
func BenchmarkMatch(b *testing.B) {
	pace := testbot.Maker(testbot.Func(func(v *delivery.View) delivery.Command {
		if d := delivery.Direction(v.Turn / 3 % 4); v.Map.At(v.At.Step(d)).Walkable() {
			return delivery.Move(d)
		}
		return delivery.Wait()
	}))
	commands, seed := 0, uint64(0)
	for ; b.Loop(); seed++ {
		config := maps.Generate(seed, maps.DefaultSize())
		config.Turns = 1000
		result, err := Play(config, seed, pace, pace, pace, pace)
		if err != nil {
			b.Fatal(err)
		}
		for _, robot := range result.Robots {
			commands += robot.Turns
		}
	}
	b.ReportMetric(float64(commands)/b.Elapsed().Seconds(), "commands/s")
}
