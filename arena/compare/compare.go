// Package compare says which of two robots is better, by playing each in the other's place.
//
// The unit of evidence is a cycle: every order of the seats, each on a board of its own, played once by each rival.
// A short trial decides how many cycles to play and is then thrown away, so that the interval owes nothing to peeking.
package compare

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/seating"
	"github.com/robotalk/robotalk/arena/internal/workload"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
)

// The rivals come first among the entries, and the field follows.
const (
	older = iota
	newer
	rivals
)

const (
	fewestCycles = 2
	fewestTrial  = 20   // a shorter trial says too little about the spread
	trialShare   = 40   // the trial is this fraction of the most that may be played
	leastShare   = 10   // and the comparison at least this fraction, so that rare differences show
	mostPiped    = 4800 // matches, when a robot is behind a pipe and so far slower
)

type comparison struct {
	game    game.Game
	admit   roster.Options
	entries []roster.Entry
	seed    uint64
	matches int64 // for each rival, or 0 to let a trial decide
	seats   int
	jobs    int
	orders  [][]int
}

func (c *comparison) play() (*outcome, error) {
	c.orders = seating.Orders(c.seats)
	cycles, err := c.plan()
	if err != nil {
		return nil, err
	}
	result, err := c.playCycles(seating.FirstBoard(c.seed), cycles)
	if err != nil {
		return nil, err
	}
	return c.sumUp(result), nil
}

// plan returns how many cycles to play. It never looks at the clock, so a seed always gives the same answer.
func (c *comparison) plan() (int64, error) {
	cyclesFor := func(matches int64) int64 { return max(fewestCycles, (matches-1)/int64(len(c.orders))+1) }
	if c.matches > 0 {
		return cyclesFor(c.matches), nil
	}
	defaults := c.game.Defaults()
	if slices.ContainsFunc(c.entries, func(entry roster.Entry) bool { return entry.Command != nil }) {
		defaults.CompareMatches = min(defaults.CompareMatches, mostPiped)
	}
	most := cyclesFor(defaults.CompareMatches)
	cycles := most / trialShare
	if cycles < fewestTrial || defaults.Resolution == 0 {
		return most, nil
	}
	const elsewhere = 1 << 41 // beyond every board of the comparison itself
	trial, err := c.playCycles(seating.FirstBoard(c.seed)+elsewhere, cycles)
	if err != nil {
		return 0, err
	}
	// A margin of half the resolution finds a difference of that size 39 times in 40. A plain difference needs less care.
	lead := trial.scores.Lead(newer, older)
	wanted := min(max(defaults.Resolution/2, math.Abs(lead.Mean)/4), 0.85*defaults.Resolution)
	needed := float64(cycles) * (lead.Margin / wanted) * (lead.Margin / wanted)
	return max(most/leastShare, int64(min(needed, float64(most)))), nil
}

func (c *comparison) playCycles(firstBoard uint64, cycles int64) (*tally, error) {
	size := rivals * len(c.orders)
	result, progress := newTally(len(c.orders)), cli.StartProgress(0, cycles*int64(size))
	defer progress.Stop()
	err := workload.Workload{
		Game: c.game, Entries: c.entries, Jobs: c.jobs, Seats: c.seats, Matches: cycles * int64(size), Group: size, Period: size,
		Strikes: workload.NewStrikes(cycles * int64(len(c.orders))),
		Seat: func(first int64, run []game.Match) {
			board := firstBoard + uint64(first/rivals)
			for cycle := range slices.Chunk(run, size) {
				c.seat(board, cycle)
				board += uint64(len(c.orders))
			}
		},
		Played: func(_ int64, run []game.Match) error {
			result.add(run)
			progress.Add(len(run))
			return nil
		},
	}.Play()
	if out, ok := errors.AsType[*workload.StrikeOut](err); ok {
		return nil, fmt.Errorf("there can be no comparison: %s %w\nTo see it: %s",
			c.entries[out.Entry].Name, out, report.ReplayCommand(c.game, c.admit, out.Match.Seed, out.Match.Seated(c.entries)))
	}
	return result, err
}

// seat sets out a cycle, in pairs of matches that differ only in the rival.
func (c *comparison) seat(board uint64, cycle []game.Match) {
	table := c.drawTable(board)
	for i := range cycle {
		match := &cycle[i]
		match.Seed, table[0] = board+uint64(i/rivals), i%rivals
		for seat, member := range c.orders[i/rivals] {
			match.Seats[seat].Entry = table[member]
		}
	}
}

// drawTable leaves the first place for a rival, and draws the others from the field.
// No opponent comes twice until all have come once.
func (c *comparison) drawTable(board uint64) []int {
	random := rand.NewPCG(board, 1)
	table, field := make([]int, 1, c.seats), len(c.entries)-rivals
	for len(table) < c.seats {
		sinceAllCame := table[len(table)-(len(table)-1)%field:]
		if opponent := rivals + seating.Draw(random, field); !slices.Contains(sinceAllCame, opponent) {
			table = append(table, opponent)
		}
	}
	slices.Sort(table)
	return table
}
