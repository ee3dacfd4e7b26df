package tournament

import (
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/workload"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
)

// savesAtOnce bounds the finished batches that wait for a slow disk.
const savesAtOnce = 4

// session is one process's work on a stage: it loads the batches that are stored, and plays the rest.
type session struct {
	*stage
	strikes *workload.Strikes
	matches int64 // in the shard
	loaded  int64
	pending []int // the batches to play; the workload numbers their matches end to end
	saving  errgroup.Group
	unsaved atomic.Pointer[error] // stops play as soon as a batch cannot be saved

	lock  sync.Mutex
	tally *standings.Tally
	open  map[int]*openBatch
	spare [][]game.Match
}

// openBatch is a batch that jobs are still filling.
type openBatch struct {
	folder.Batch
	left int
}

func newSession(s *stage) *session {
	return &session{stage: s, strikes: workload.NewStrikes(s.record.Matches), tally: standings.NewTally(s.schedule), open: map[int]*openBatch{}}
}

func (s *session) run() error {
	if err := s.loadAll(); err != nil || len(s.pending) == 0 {
		return err
	}
	if len(s.sources) > 0 {
		if err := absent(s.entries); err != nil {
			return fmt.Errorf("an entry was withdrawn after some shards had played with it, so their matches must be played again, but %w", err)
		}
		cli.Errorf("playing again the matches of shards that did not know of a withdrawal")
	} else if s.loaded > 0 {
		cli.Errorf("going on from %s, which holds %d of %s", s.out.Path, s.loaded, cli.Count(s.matches, "match", "matches"))
	}
	progress := cli.StartProgress(s.loaded, s.matches)
	defer progress.Stop()
	s.saving.SetLimit(savesAtOnce)
	err := workload.Workload{
		Game: s.game, Entries: s.entries, Jobs: s.jobs, Seats: s.schedule.Seats, Matches: s.matches - s.loaded, Group: 1,
		Period: s.schedule.Period(), Strikes: s.strikes,
		Seat: func(first int64, run []game.Match) {
			s.split(first, run, func(number, offset int, part []game.Match) {
				start, _ := s.schedule.Batch(number)
				s.schedule.Fill(start+int64(offset), part)
			})
		},
		Played: func(first int64, run []game.Match) error {
			progress.Add(len(run))
			s.split(first, run, func(number, offset int, part []game.Match) {
				if batch, full := s.collect(number, offset, part); full {
					s.finish(batch)
				}
			})
			if failure := s.unsaved.Load(); failure != nil {
				return *failure
			}
			return nil
		},
	}.Play()
	if unsaved := s.saving.Wait(); unsaved != nil {
		return unsaved
	}
	return err
}

// split cuts a run of the workload where it crosses from one pending batch to the next.
func (s *session) split(first int64, run []game.Match, each func(number, offset int, part []game.Match)) {
	for size := s.schedule.BatchSize(); len(run) > 0; {
		count := min(int64(len(run)), size-first%size)
		each(s.pending[first/size], int(first%size), run[:count])
		first, run = first+count, run[count:]
	}
}

// collect copies played matches into their batch, and counts the batch once it is full.
func (s *session) collect(number, offset int, part []game.Match) (batch folder.Batch, full bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	open := s.open[number]
	if open == nil {
		batch := s.emptyBatch(number)
		open = &openBatch{Batch: batch, left: len(batch.Matches)}
		s.open[number] = open
	}
	for i, match := range part {
		kept := &open.Matches[offset+i]
		kept.Seed = match.Seed
		copy(kept.Seats, match.Seats)
	}
	if open.left -= len(part); open.left > 0 {
		return folder.Batch{}, false
	}
	delete(s.open, number)
	first, _ := s.schedule.Batch(number)
	s.tally.Add(first, open.Matches)
	return open.Batch, true
}

func (s *session) emptyBatch(number int) folder.Batch {
	if len(s.spare) == 0 {
		s.spare = append(s.spare, game.NewMatches(int(s.schedule.BatchSize()), s.schedule.Seats))
	}
	_, count := s.schedule.Batch(number)
	room := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return folder.Batch{Stamp: s.stamp, Number: number, Matches: room[:count]}
}

func (s *session) recycle(batch folder.Batch) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.spare = append(s.spare, batch.Matches)
}

// finish saves a batch while play goes on.
func (s *session) finish(batch folder.Batch) {
	if s.out == nil {
		s.recycle(batch)
		return
	}
	s.saving.Go(func() error {
		defer s.recycle(batch)
		err := s.out.Save(batch)
		if err != nil {
			s.unsaved.Store(&err)
		}
		return err
	})
}
