package tournament

import (
	"context"
	"errors"
	"slices"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/workload"
)

const (
	sweepJobs   = 4       // for each job of the playoff, since a robot that is blocked needs no processor
	sweepSearch = 100_000 // matches of the schedule
)

// sweep finds the entries that hang in every match, side by side. Play would find them one at a time, with all jobs
// waiting for the same one. It plays matches of the schedule, so it withdraws nobody whom play would have let pass.
func (s *stage) sweep() ([]*workload.StrikeOut, error) {
	strikes := workload.NewStrikes(s.record.Matches)
	sample := s.sample(strikes.TimeOuts())
	waiting := make(chan game.Match, len(sample))
	for _, match := range sample {
		waiting <- match
	}
	close(waiting)
	err := game.Parallel(s.game, s.entries, min(sweepJobs*s.jobs, len(sample)), func(_ context.Context, table game.Table) error {
		for match := range waiting {
			played := []game.Match{match}
			if err := table.Play(played); err != nil && !errors.As(err, new(*game.Breakdown)) {
				return err
			}
			_ = strikes.Add(played) // Out lists them all
		}
		return nil
	})
	return strikes.Out(), err
}

// sample returns early matches of the schedule in which most entries sit so many times, and none more often.
func (s *stage) sample(times int) (matches []game.Match) {
	sat := make([]int, len(s.entries))
	for number := range min(s.schedule.Matches(), sweepSearch) {
		match := s.schedule.Match(number)
		if slices.ContainsFunc(match.Seats, func(seat game.Seat) bool { return sat[seat.Entry] == times }) {
			continue
		}
		for _, seat := range match.Seats {
			sat[seat.Entry]++
		}
		matches = append(matches, match)
	}
	return matches
}
