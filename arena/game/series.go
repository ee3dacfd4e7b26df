package game

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	worstKept    = 3
	largestBatch = 8192
	batchTime    = 40 * time.Millisecond // beside which handing one to a worker costs little
)

// Series is matches on consecutive seeds, with the same robots in the same seats.
type Series struct {
	Game      Game
	Entries   []roster.Entry
	FirstSeed uint64
	Matches   int64
	Jobs      int
	Played    func(matches int) // told of progress, from any goroutine
}

// Tally is how one seat fared in a Series. It does not depend on the order in which matches were played.
type Tally struct {
	Score, Actions, Wins int64
	Endings              [Endings]int64
	Worst                []Sample // the lowest scores, lowest and earliest first
	Timeouts             []Sample // the earliest matches in which it timed out, which cannot be reproduced
	FirstFault           *Sample
	Withdrawn            *Sample // its last match, if it was withdrawn
}

// Sample is one match of a Series, as one seat saw it.
type Sample struct {
	Index int64 // from 0
	Seat
}

// Play plays the series and returns a Tally for each seat. A robot that reaches the StrikeLimit is withdrawn:
// it keeps its seat in the matches that are left, and faults there at once.
func (s Series) Play() ([]Tally, error) {
	s.Entries = slices.Clone(s.Entries)
	book := &book{series: &s, tallies: make([]Tally, len(s.Entries)), strikes: make([]int, len(s.Entries))}
	for {
		book.reopen()
		jobs := int(min(int64(s.Jobs), s.Matches-book.entered))
		err := Parallel(s.Game, s.Entries, jobs, func(ctx context.Context, table Table) error { return s.work(ctx, table, book) })
		if !errors.Is(err, errWithdrawal) {
			return book.tallies, err
		}
		for _, seat := range book.withdrawn {
			s.Entries[seat].SeatFaulted(s.Game.Name(), &fault.Fault{Cause: fault.Withdrawn})
		}
	}
}

func (s Series) work(ctx context.Context, table Table, book *book) error {
	var room []Match
	for size := 1; ctx.Err() == nil; {
		first, count := book.claim(size)
		if count == 0 {
			break
		}
		if count > len(room) {
			room = NewMatches(count, len(s.Entries))
		}
		start := time.Now()
		if err := s.playBatch(table, first, room[:count], book); err != nil {
			return err
		}
		if time.Since(start) < batchTime { // slow matches stay in small batches
			size = min(2*size, largestBatch)
		}
	}
	return nil
}

func (s Series) playBatch(table Table, first int64, batch []Match, book *book) error {
	for i := range batch {
		batch[i].Seed = s.FirstSeed + uint64(first) + uint64(i)
		for seat := range batch[i].Seats {
			batch[i].Seats[seat].Entry = seat
		}
	}
	for len(batch) > 0 {
		results := page{matches: len(batch), tallies: make([]Tally, len(s.Entries))}
		err := table.Play(batch)
		if breakdown, ok := errors.AsType[*Breakdown](err); ok {
			results.matches, results.breakdown = breakdown.Played, slices.Clone(batch[breakdown.Played-1].Seats)
		} else if err != nil {
			return err
		}
		for i := range results.matches {
			for seat := range results.tallies {
				results.tallies[seat].add(Sample{first + int64(i), batch[i].Seats[seat]}, batch[i].Won(seat))
			}
		}
		if err := book.enter(first, results); err != nil {
			return err
		}
		first, batch = first+int64(results.matches), batch[results.matches:]
	}
	return nil
}

// add counts a match that comes later than all before it.
func (t *Tally) add(sample Sample, won bool) {
	t.Score += sample.Score
	t.Actions += sample.Actions
	t.Endings[sample.Ending]++
	if won {
		t.Wins++
	}
	if len(t.Worst) < worstKept || sample.Score < t.Worst[worstKept-1].Score {
		t.Worst = keepFirst(append(t.Worst, sample), byScore)
	}
	if sample.Fault != nil {
		if t.FirstFault == nil {
			t.FirstFault = new(sample)
		}
		if sample.Fault.Cause == fault.Timeout {
			t.Timeouts = keepFirst(append(t.Timeouts, sample), byIndex)
		}
	}
}

func (t *Tally) merge(other *Tally) {
	t.Score += other.Score
	t.Actions += other.Actions
	t.Wins += other.Wins
	for ending, count := range other.Endings {
		t.Endings[ending] += count
	}
	t.Worst = keepFirst(append(t.Worst, other.Worst...), byScore)
	t.Timeouts = keepFirst(append(t.Timeouts, other.Timeouts...), byIndex)
	if t.FirstFault == nil || other.FirstFault != nil && other.FirstFault.Index < t.FirstFault.Index {
		t.FirstFault = other.FirstFault
	}
}

func byIndex(a, b Sample) int { return cmp.Compare(a.Index, b.Index) }
func byScore(a, b Sample) int { return cmp.Or(cmp.Compare(a.Score, b.Score), byIndex(a, b)) }

func keepFirst(samples []Sample, order func(a, b Sample) int) []Sample {
	slices.SortFunc(samples, order)
	return samples[:min(len(samples), worstKept)]
}
