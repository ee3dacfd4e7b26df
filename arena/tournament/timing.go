package tournament

import (
	"context"
	"slices"
	"time"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

const (
	longSample    = 2 * time.Millisecond // samples grow until they take this long
	largestSample = 64
	fewestTries   = 2
	mostTries     = 5
)

// timing returns each entry's cost in time. It is measured apart from the playoff, which so never reads a clock
// between two robots' turns.
func (s *stage) timing() folder.Timing {
	for _, f := range s.folders() {
		if stored := f.Timing(); len(stored) > 0 {
			return stored
		}
	}
	timing := folder.Timing{}
	if absent(s.entries) != nil {
		return timing
	}
	for _, entry := range s.entries {
		// An entry that breaks down here has no time, and that is all.
		_ = game.Parallel(s.game, []roster.Entry{entry}, 1, func(_ context.Context, table game.Table) error {
			took, err := timeAlone(table, s.schedule.Match(0).Seed)
			if err == nil {
				timing[entry.Name] = took
			}
			return err
		})
	}
	return timing
}

// timeAlone returns how long a match takes the table's one entry. Each sample is played several times and the quickest
// counts, since a process may have to start, or be interrupted.
func timeAlone(table game.Table, firstSeed uint64) (time.Duration, error) {
	for size := 1; ; size *= 8 {
		matches := game.NewMatches(size, 1)
		for i := range matches {
			matches[i].Seed = firstSeed + uint64(i)
		}
		var took []time.Duration
		for len(took) < fewestTries || len(took) < mostTries && slices.Min(took) < longSample {
			start := time.Now()
			if err := table.Play(matches); err != nil {
				return 0, err
			}
			took = append(took, time.Since(start))
		}
		if quickest := slices.Min(took); quickest > longSample || size == largestSample {
			return quickest / time.Duration(size), nil
		}
	}
}
