// Package standings turns a playoff's matches into its results.
package standings

import (
	"slices"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/stats"
	"github.com/robotalk/robotalk/arena/tournament/internal/schedule"
)

// Tally sums up whole boards of a schedule, in any order. Its size depends only on the number of entries.
type Tally struct {
	schedule *schedule.Schedule
	scores   *stats.Scores
	careers  []Career
	meetings []meeting // of a and b, at a*len(careers)+b
	totals   []int64   // of one board
}

// Career is how one entry fared.
type Career struct {
	stats.Outcomes
	Best, Worst Example
	Troubles    []Trouble
}

// Example is a match to look at. Of equal ones, it is the first in the schedule.
type Example struct {
	Number int64
	Seat   int
	Match  game.Match
}

// Own is the seat of the entry that the match is an example for.
func (e Example) Own() game.Seat { return e.Match.Seats[e.Seat] }

// Trouble is the faults of one cause on one line.
type Trouble struct {
	Count int64
	First Example
}

type meeting struct{ matches, ahead uint32 }

// NewTally returns an empty Tally.
func NewTally(s *schedule.Schedule) *Tally {
	return &Tally{
		schedule: s, scores: stats.NewScores(s.Entries, s.EachPerBoard()), careers: make([]Career, s.Entries),
		meetings: make([]meeting, s.Entries*s.Entries), totals: make([]int64, s.Entries),
	}
}

// Add counts the matches of whole boards, given the number of the first.
func (t *Tally) Add(number int64, matches []game.Match) {
	for board := range slices.Chunk(matches, t.schedule.PerBoard()) {
		clear(t.totals)
		for i := range board {
			t.addMatch(number, &board[i])
			number++
		}
		t.scores.Add(t.totals)
	}
}

func (t *Tally) addMatch(number int64, match *game.Match) {
	highest := match.Highest()
	for i := range match.Seats {
		seat := &match.Seats[i]
		t.totals[seat.Entry] += seat.Score
		t.careers[seat.Entry].add(number, i, match, highest)
		met := t.meetings[seat.Entry*len(t.careers):]
		for j := range match.Seats {
			other := &match.Seats[j]
			met[other.Entry].matches++
			met[other.Entry].ahead += uint32(uint64(other.Score-seat.Score) >> 63) // a branch here could not be predicted
		}
	}
}

func (c *Career) add(number int64, at int, match *game.Match, highest int64) {
	seat := &match.Seats[at]
	if c.Matches == 0 || c.Best.yieldsTo(number, seat.Score-c.Best.Own().Score) {
		c.Best = Example{number, at, match.Clone()}
	}
	if c.Matches == 0 || c.Worst.yieldsTo(number, c.Worst.Own().Score-seat.Score) {
		c.Worst = Example{number, at, match.Clone()}
	}
	c.Add(seat, highest)
	if seat.Fault == nil {
		return
	}
	known := slices.IndexFunc(c.Troubles, func(trouble Trouble) bool {
		first := trouble.First.Own().Fault
		return first.Cause == seat.Fault.Cause && first.Line == seat.Fault.Line
	})
	if known < 0 {
		known, c.Troubles = len(c.Troubles), append(c.Troubles, Trouble{})
	}
	trouble := &c.Troubles[known]
	if trouble.Count++; trouble.Count == 1 || number < trouble.First.Number {
		trouble.First = Example{number, at, match.Clone()}
	}
}

func (e *Example) yieldsTo(number, betterBy int64) bool {
	return betterBy >= 0 && (betterBy > 0 || number < e.Number)
}
