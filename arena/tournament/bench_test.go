package tournament

import (
	goruntime "runtime"
	"testing"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/internal/seating"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// stockPlayoff is a playoff of the four stock robots, as many times over as it takes.
func stockPlayoff(tb testing.TB, entries int, matches int64) *playoff {
	robots := roster.Roster{Stock: stock.Entries()}
	p := &playoff{
		record: &folder.Record{Format: folder.Format, Seats: 4, Matches: matches, Entries: make([]folder.Entry, entries)},
		game:   new(huntgame.Game), jobs: goruntime.GOMAXPROCS(0), shard: folder.Whole(),
	}
	for i := range entries {
		robot, _ := robots.Identify([]string{"sweeper", "wanderer", "hunter", "mapper"}[i%4], roster.Hunt)
		if robot.Problem != "" {
			tb.Fatal(robot.Problem)
		}
		p.robots = append(p.robots, robot)
	}
	return p
}

// BenchmarkRate sets a playoff's matches a second beside those of run --matches.
func BenchmarkRate(b *testing.B) {
	const matches = 180_000
	measure := func(name string, play func(b *testing.B) error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := play(b); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)*matches/b.Elapsed().Seconds(), "matches/s")
		})
	}
	playoff := func(entries int, stored bool) func(*testing.B) error {
		return func(b *testing.B) (err error) {
			p := stockPlayoff(b, entries, int64(4*matches/entries))
			if stored {
				if p.out, err = folder.Claim(b.TempDir(), *p.record); err != nil {
					return err
				}
			}
			_, err = p.play()
			return err
		}
	}
	measure("series", func(b *testing.B) error {
		p := stockPlayoff(b, 4, matches)
		orders := seating.Orders(4) // how long a match lasts depends on who sits where
		for _, order := range orders {
			series := game.Series{Game: p.game, Matches: matches / int64(len(orders)), Jobs: p.jobs, Played: func(int) {}}
			for _, robot := range order {
				series.Entries = append(series.Entries, p.robots[robot])
			}
			if _, err := series.Play(); err != nil {
				return err
			}
		}
		return nil
	})
	measure("4_entries", playoff(4, false))
	measure("4_entries_stored", playoff(4, true))
	measure("30_entries", playoff(30, false))
	measure("30_entries_stored", playoff(30, true))
	measure("750_entries", playoff(750, false))
}

func TestMemoryDoesNotGrowWithTheMatches(t *testing.T) {
	held := func(matches int64) uint64 {
		p := stockPlayoff(t, 4, matches)
		p.jobs, p.game = 1, idleGame{p.game}
		s, err := p.play()
		if err != nil {
			t.Fatal(err)
		}
		var memory goruntime.MemStats
		goruntime.GC()
		goruntime.ReadMemStats(&memory)
		goruntime.KeepAlive(s)
		return memory.HeapAlloc
	}
	if few, many := held(1_100_000), held(5_500_000); many > few+1<<20 { // both have batches of the largest size
		t.Errorf("five times the matches took %d bytes, not %d", many, few)
	}
}

// idleGame plays nothing, at once.
type idleGame struct{ game.Game }

func (g idleGame) Open([]roster.Entry) (game.Table, error) { return g, nil }
func (idleGame) Play([]game.Match) error                   { return nil }
func (idleGame) Close() error                              { return nil }

// BenchmarkOverhead is what a playoff adds to each match.
func BenchmarkOverhead(b *testing.B) {
	for b.Loop() {
		p := stockPlayoff(b, 30, 24_000)
		p.jobs, p.game = 1, idleGame{p.game}
		if _, err := p.play(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/180_000, "ns/match")
}
