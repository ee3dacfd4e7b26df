package tournament

import (
	"context"
	"time"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// Samples grow until they are this long, or this large.
const (
	longSample    = 2 * time.Millisecond
	largestSample = 64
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

// timeAlone returns how long a match takes the table's one entry. Each sample is played twice and the quicker counts,
// since a process may have to start, or be interrupted.
func timeAlone(table game.Table, firstSeed uint64) (time.Duration, error) {
	for size := 1; ; size *= 8 {
		matches := game.NewMatches(size, 1)
		for i := range matches {
			matches[i].Seed = firstSeed + uint64(i)
		}
		var took [2]time.Duration
		for i := range took {
			start := time.Now()
			if err := table.Play(matches); err != nil {
				return 0, err
			}
			took[i] = time.Since(start)
		}
		if quicker := min(took[0], took[1]); quicker > longSample || size == largestSample {
			return quicker / time.Duration(size), nil
		}
	}
}
