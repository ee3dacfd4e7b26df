package tournament

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// loadAll counts the shard's batches that are stored, and lists the others as pending.
func (s *session) loadAll() error {
	for number := range s.schedule.Batches() {
		if !s.shard.Has(number) {
			continue
		}
		batch := s.emptyBatch(number)
		s.matches += int64(len(batch.Matches))
		err := s.load(batch)
		switch missing, merging := errors.Is(err, fs.ErrNotExist), len(s.sources) > 0; {
		case err == nil:
			s.loaded += int64(len(batch.Matches))
		case missing && (!merging || len(s.withdrawn) > 0):
			s.pending = append(s.pending, number)
		case !missing && !errors.Is(err, folder.ErrDamaged):
			return err
		case merging:
			return fmt.Errorf("%w\nRun its shard again, which plays only what is lost", err)
		default:
			cli.Errorf("%v, so its matches are played again", err)
			s.pending = append(s.pending, number)
		}
		s.recycle(batch)
	}
	return nil
}

func (s *session) load(batch folder.Batch) error {
	from, err := s.find(batch)
	if err != nil {
		return err
	}
	if s.out != nil && from != s.out {
		if err := s.out.Save(batch); err != nil {
			return err
		}
	}
	first, _ := s.schedule.Batch(batch.Number)
	s.tally.Add(first, batch.Matches)
	return s.strikes.Add(batch.Matches)
}

// missingBatch is the error of a batch that is in no folder.
type missingBatch int

func (m missingBatch) Error() string {
	return fmt.Sprintf("batch %d of the matches is missing", int(m))
}
func (missingBatch) Unwrap() error { return fs.ErrNotExist }

// find fills in a batch from the first folder that has a sound copy, and returns that folder.
func (s *stage) find(batch folder.Batch) (*folder.Folder, error) {
	var failure error = missingBatch(batch.Number)
	for _, f := range s.folders() {
		switch err := f.Load(batch); {
		case err == nil:
			first, _ := s.schedule.Batch(batch.Number)
			s.schedule.Fill(first, batch.Matches)
			return f, nil
		case !errors.Is(err, fs.ErrNotExist):
			failure = err
		}
	}
	return nil, failure
}
