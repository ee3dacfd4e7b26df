package huntreplay_test

import (
	"io"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/huntreplay/explain"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
)

// rover is a hoarder that wanders and collects for ever.
type rover struct{ *hoarder }

func (r rover) Next(senses *runtime.Senses) runtime.Action {
	state := &r.variables[0].Value
	*state = (*state*75 + int32(senses.Row) + 74) % 65537
	switch *state % 4 {
	case 0:
		return runtime.Turn(runtime.Direction(*state / 4 % 4))
	case 1:
		return runtime.Take(runtime.Thing(*state / 4 % 3))
	default:
		return runtime.Move(senses.Distance)
	}
}

// largeMatch is 100,000 turns on a board of 200 by 200.
func largeMatch() match {
	entry := roster.Entry{Name: "rover", Hunt: func() runtime.Robot { return rover{newHoarder(2, 5)} }}
	return match{settings: hunt.Settings{Rows: 200, Columns: 200, Rounds: 25_000}, entries: slices.Repeat([]roster.Entry{entry}, 4)}
}

// BenchmarkRecord plays a match and makes the bytes of its file.
func BenchmarkRecord(b *testing.B) {
	run := func(name string, m match) {
		b.Run(name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(m.save())
			}
			b.ReportMetric(float64(size), "file-bytes")
		})
	}
	run("default", match{seed: 1, entries: stockRobots()})
	run("large", largeMatch())
}

// BenchmarkOpen unpacks and checks the large match.
func BenchmarkOpen(b *testing.B) {
	file := largeMatch().save()
	for b.Loop() {
		open(file)
	}
}

func BenchmarkExplain(b *testing.B) {
	r := open(largeMatch().save())
	for b.Loop() {
		if err := explain.Write(io.Discard, r, explain.Options{Seat: explain.Everyone, Rounds: huntreplay.AllRounds()}); err != nil {
			b.Fatal(err)
		}
	}
}
