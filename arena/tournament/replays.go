package tournament

import (
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/robotalk/robotalk/arena/tournament/internal/publish"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
	"github.com/robotalk/robotalk/arena/viewer"
)

// replayBytes is about the most that replays add to a report. The matches that do not fit are left to appeal.
const replayBytes = 32 << 20

// replays records the matches that the report shows, the best entries' first, and returns them packed, by number.
func (s *stage) replays(results *standings.Results) (map[int64]string, error) {
	var (
		recording errgroup.Group
		lock      sync.Mutex
		size      int
	)
	replays, started := map[int64]string{}, map[int64]bool{}
	full := func() bool {
		lock.Lock()
		defer lock.Unlock()
		return size > replayBytes
	}
	recording.SetLimit(s.jobs)
	for _, standing := range results.Standings {
		for _, example := range publish.Examples(standing) {
			seated := example.Match.Seated(s.entries)
			if started[example.Number] || absent(seated) != nil || full() {
				continue
			}
			started[example.Number] = true
			recording.Go(func() error {
				replay, err := s.game.Record(seated, example.Match.Seed)
				if err != nil {
					return err
				}
				packed, err := viewer.Pack(replay)
				lock.Lock()
				defer lock.Unlock()
				replays[example.Number], size = packed, size+len(packed)
				return err
			})
		}
	}
	return replays, recording.Wait()
}
