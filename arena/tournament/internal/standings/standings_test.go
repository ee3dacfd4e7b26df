package standings

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/schedule"
)

// simulate adds a schedule's batches, the last first, with the scores that a test decides.
func simulate(s *schedule.Schedule, score func(seed uint64, at, entry int) int64) *Results {
	tally, field := NewTally(s), make([]folder.Entry, s.Entries)
	for i := range field {
		field[i] = folder.Entry{Name: fmt.Sprint(i), Hash: fmt.Sprint(i)}
	}
	room := game.NewMatches(int(s.BatchSize()), s.Seats)
	for batch := s.Batches() - 1; batch >= 0; batch-- {
		first, count := s.Batch(batch)
		s.Fill(first, room[:count])
		for _, match := range room[:count] {
			for at := range match.Seats {
				match.Seats[at].Score = score(match.Seed, at, match.Seats[at].Entry)
			}
		}
		tally.Add(first, room[:count])
	}
	return tally.Results(new(folder.Record), field, nil)
}

func TestKnownResults(t *testing.T) {
	// Entry 0 scores 5 in the first seat and nothing in the second. The others always score 2.
	r := simulate(schedule.New(3, 2, 40, 1), func(_ uint64, at, entry int) int64 {
		if entry == 0 {
			return int64(5 - 5*at)
		}
		return 2
	})
	var got string
	for _, s := range r.Standings {
		got += fmt.Sprintln(s.Rank, s.Summary, s.CloseToNext)
	}
	if want := "1 {0 40 2.5 [2.5 2.5] 0.5 0 0.5} false\n2 {1 40 2 [2 2] 0.75 0 0} true\n2 {2 40 2 [2 2] 0.75 0 0} false\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if career := r.Standings[0].Career; career.Best.Own().Score != 5 || career.Worst.Own().Score != 0 || max(career.Best.Number, career.Worst.Number) > 3 {
		t.Errorf("the best and worst are not the earliest of their kind: %+v", career)
	}
}

func TestHeadToHead(t *testing.T) {
	r := simulate(schedule.New(2, 2, 10, 1), func(_ uint64, at, entry int) int64 { return int64(entry * at) })
	if share, matches := r.HeadToHead(&r.Standings[0], &r.Standings[1]); r.Standings[0].Name != "1" || share != 0.75 || matches != 10 {
		t.Errorf("a win and a draw on each board gave %v of %d", share, matches)
	}
}

// A score is all the board's luck for that entry, so 96 matches on one board say no more than one does.
func TestIntervalsCoverWhenBoardsMatter(t *testing.T) {
	const playoffs, entries = 300, 5
	var covered, toldApart float64
	for seed := range uint64(playoffs) {
		r := simulate(schedule.New(entries, 4, 15*96, seed), func(seed uint64, _, entry int) int64 {
			return int64(rand.NewPCG(seed, uint64(entry)).Uint64() % 11)
		})
		for _, s := range r.Standings {
			if s.Interval[0] <= 5 && 5 <= s.Interval[1] {
				covered++
			}
			if !s.CloseToNext && s.Rank < entries {
				toldApart++
			}
		}
	}
	if covered /= playoffs * entries; math.Abs(covered-0.95) > 0.017 || toldApart/playoffs/(entries-1) > 0.05 {
		t.Errorf("%.3f of the intervals cover, and %v pairs of equals are told apart", covered, toldApart)
	}
}
