package runtime_test

import (
	"iter"
	goruntime "runtime"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func play(t testing.TB, rounds int, robots ...runtime.Robot) hunt.Result {
	result, err := hunt.Play(hunt.Settings{Rounds: rounds}, 1, robots...)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestScriptYieldsEachActionThenFinishes(t *testing.T) {
	robot := runtime.Script(func(b *runtime.Bot) {
		b.Move(b.Distance())
		b.Turn(runtime.Left)
		b.Take(runtime.Armor)
		b.Drop(runtime.ZapGun)
		b.Zap()
		b.Move(b.Distance() + b.Row() + b.Column())
	})
	var got []string
	for turn := range 8 {
		got = append(got, robot.Next(&runtime.Senses{Distance: turn + 1, Row: 10, Column: 200}).String())
	}
	want := []string{"move 1", "turn left", "take ARMOR", "drop ZAP_GUN", "zap", "move 216", "finish", "finish"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoGoroutineOutlivesItsMatch(t *testing.T) {
	before, unwound := goruntime.NumGoroutine(), 0
	for range 100 {
		play(t, 3, runtime.Script(func(b *runtime.Bot) {
			defer func() { unwound++ }()
			defer b.Zap() // too late to act
			for {
				b.Move(1)
			}
		}))
	}
	if after := goruntime.NumGoroutine(); after > before || unwound != 100 {
		t.Errorf("goroutines went from %d to %d, and %d scripts of 100 were unwound", before, after, unwound)
	}
}

func TestPanicFaultsTheRobotAlone(t *testing.T) {
	result := play(t, 10,
		runtime.Script(func(b *runtime.Bot) { b.Move(1 / (b.Row() - 1)) }),
		runtime.Script(func(b *runtime.Bot) { b.Move(1) }))
	got := result.Players[0].Fault
	if got == nil || got.Cause != fault.Panic || !strings.Contains(got.Detail, "divide by zero (script_test.go:") {
		t.Errorf("got the fault %v, want a panic with its place", got)
	}
	if status := result.Players[1].Status; status != hunt.Finished {
		t.Errorf("the other robot is %v", status)
	}
}

func TestSeatsDrawDifferently(t *testing.T) {
	var draws []uint64
	draw := func(b *runtime.Bot) { draws = append(draws, b.Rand().Uint64()) }
	play(t, 1, runtime.Script(draw), runtime.Script(draw))
	if len(draws) != 2 || draws[0] == draws[1] {
		t.Errorf("drew %v", draws)
	}
}

type spinner struct{}

func (spinner) Next(*runtime.Senses) runtime.Action { return runtime.Turn(runtime.Right) }

func spin(b *runtime.Bot) {
	for {
		b.Turn(runtime.Right)
		b.Move(0)
	}
}

// BenchmarkTurn times one turn of a match. Script should cost no more than Next and about one BenchmarkRoundTrip/iter.Pull.
func BenchmarkTurn(b *testing.B) {
	b.Run("Next", func(b *testing.B) { play(b, b.N, spinner{}) })
	b.Run("Script", func(b *testing.B) { play(b, b.N, runtime.Script(spin)) })
}

// BenchmarkRoundTrip sets a Script beside the coroutine that it is built on.
func BenchmarkRoundTrip(b *testing.B) {
	b.Run("iter.Pull", func(b *testing.B) {
		next, stop := iter.Pull(func(yield func(runtime.Action) bool) {
			for yield(runtime.Turn(runtime.Right)) && yield(runtime.Move(0)) {
				continue
			}
		})
		defer stop()
		for b.Loop() {
			next()
		}
	})
	b.Run("Script", func(b *testing.B) {
		robot, senses := runtime.Script(spin), new(runtime.Senses)
		defer robot.(runtime.Closer).Close()
		for b.Loop() {
			robot.Next(senses)
		}
	})
}
