// Package workload plays a numbered list of matches on all cores, in constant memory.
package workload

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
)

const (
	largestRun = 2048
	runTime    = 40 * time.Millisecond // each run has a fixed cost when a worker plays it
)

// Workload is matches numbered from 0. Each job takes a run of them at a time, and calls Seat and then Played.
type Workload struct {
	Game    game.Game
	Entries []roster.Entry
	Jobs    int
	Seats   int
	Matches int64
	Group   int // every run holds whole groups of this many matches
	Period  int // matches this far apart tend to have the same seating
	Strikes *Strikes

	// Seat fills in the seeds and entries of a run.
	Seat func(first int64, run []game.Match)
	// Played takes a run's results, which it must not keep.
	Played func(first int64, run []game.Match) error
}

// Play plays every match, unless it ends with a *StrikeOut.
func (w Workload) Play() error {
	var claimed atomic.Int64
	jobs := min(int64(w.Jobs), w.Matches/int64(w.Group))
	return game.Parallel(w.Game, w.Entries, int(jobs), func(ctx context.Context, table game.Table) error {
		room := game.NewMatches(max(w.Group, largestRun), w.Seats)
		reordered := make([]game.Match, 0, len(room))
		for size := int64(w.Group); ctx.Err() == nil; {
			for size > int64(w.Group) && size*2*jobs > w.Matches-claimed.Load() { // the last runs are short, so that all jobs end together
				size /= 2
			}
			first := claimed.Add(size) - size
			if first >= w.Matches {
				break
			}
			run, start := room[:min(size, w.Matches-first)], time.Now()
			w.Seat(first, run)
			if err := w.playRun(table, w.bySeating(run, reordered)); err != nil {
				return err
			}
			if time.Since(start) < runTime && 2*size <= largestRun {
				size *= 2
			}
			if err := w.Played(first, run); err != nil {
				return err
			}
		}
		return nil
	})
}

// bySeating appends a run's matches to room, those of one seating together. The processor then foresees more of the
// robots' branches, which saves a tenth of the time. The copies share their Seats with the run.
func (w Workload) bySeating(run, room []game.Match) []game.Match {
	for first := range w.Period {
		for i := first; i < len(run); i += w.Period {
			room = append(room, run[i])
		}
	}
	return room
}

func (w Workload) playRun(table game.Table, run []game.Match) error {
	for len(run) > 0 {
		played, err := len(run), table.Play(run)
		if breakdown, ok := errors.AsType[*game.Breakdown](err); ok {
			played = breakdown.Played
		} else if err != nil {
			return err
		}
		if err := w.Strikes.Add(run[:played]); err != nil {
			return err
		}
		run = run[played:]
	}
	return nil
}
