package compare

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime/fault"
)

// rigged is a game whose scores a test decides.
type rigged struct {
	huntgame.Game
	defaults game.Defaults
	play     func(seed uint64, at int, seat *game.Seat)
}

func (r *rigged) Defaults() game.Defaults                 { return r.defaults }
func (r *rigged) Open([]roster.Entry) (game.Table, error) { return r, nil }
func (r *rigged) Close() error                            { return nil }

func (r *rigged) Play(matches []game.Match) error {
	for _, match := range matches {
		for at := range match.Seats {
			r.play(match.Seed, at, &match.Seats[at])
		}
	}
	return nil
}

func newComparison(g *rigged, seats, field int) *comparison {
	c := &comparison{game: g, seats: seats, jobs: 1, seed: 1}
	for i := range rivals + field {
		c.entries = append(c.entries, roster.Entry{Name: fmt.Sprint("robot", i), Arg: fmt.Sprint("robot", i)})
	}
	return c
}

// noisy gives the newer robot a true lead of 0.05.
func noisy(seed uint64, at int, seat *game.Seat) {
	luck := rand.NewPCG(seed, uint64(seat.Entry)).Uint64()
	seat.Score = int64(at) + int64(luck>>40%2)
	if seat.Entry == newer && luck%20 == 0 {
		seat.Score++
	}
}

func TestIntervalCoversAfterTheTrial(t *testing.T) {
	const trials = 600
	c := newComparison(&rigged{play: noisy, defaults: game.Defaults{CompareMatches: 8000, Resolution: 0.05}}, 2, 1)
	var covered, found int
	for c.seed = range trials {
		o, err := c.play()
		if err != nil {
			t.Fatal(err)
		}
		if o.Interval[0] <= 0.05 && 0.05 <= o.Interval[1] {
			covered++
		}
		if o.Better != nil && *o.Better == "robot1" {
			found++
		}
	}
	if covered < trials*93/100 || covered > trials*97/100 || found < trials*93/100 {
		t.Errorf("of %d comparisons, %d cover the true lead and %d find it", trials, covered, found)
	}
}

func TestJobsChangeNothing(t *testing.T) {
	c := newComparison(&rigged{play: noisy}, 4, 7)
	c.matches = 5000
	var texts [2]string
	for i, jobs := range []int{1, 5} {
		c.jobs = jobs
		o, err := c.play()
		if err != nil {
			t.Fatal(err)
		}
		texts[i] = o.text()
	}
	if texts[0] != texts[1] || strings.Count(texts[0], " instead of ") != lossesKept {
		t.Errorf("one job gives\n%s\nand five give\n%s", texts[0], texts[1])
	}
}

func TestScoresThatNeverVary(t *testing.T) {
	for lead, want := range map[int64]string{
		0:  "Cannot tell robot0 and robot1 apart: they scored the same in every match.",
		-2: "robot0 is better than robot1, by 2.00 points a match (it never varied).",
	} {
		play := func(_ uint64, _ int, seat *game.Seat) {
			if seat.Score = 3; seat.Entry == newer {
				seat.Score += lead
			}
		}
		o, err := newComparison(&rigged{play: play, defaults: game.Defaults{CompareMatches: 24_000, Resolution: 0.05}}, 1, 3).play()
		if err != nil || o.Verdict != want {
			t.Fatalf("got %+v (%v), want %q", o, err, want)
		}
		if len(o.Losses) > 1 {
			t.Errorf("one match is listed %d times", len(o.Losses))
		}
	}
}

func TestZerosAreToldApart(t *testing.T) {
	c := newComparison(&rigged{play: func(_ uint64, at int, seat *game.Seat) {
		if seat.Ending = game.FinishedAway; seat.Entry == newer && at == 0 {
			seat.Ending = game.Destroyed
		}
	}}, 4, 3)
	o, err := c.play()
	if err != nil {
		t.Fatal(err)
	}
	const want = `
ending  finished away  destroyed
robot0         100.0%       0.0%
robot1          75.0%      25.0%
`
	if !strings.Contains(o.text(), want) {
		t.Errorf("got\n%s\nwant it to hold%s", o.text(), want)
	}
}

func TestOpponentsRepeatOnlyInASmallField(t *testing.T) {
	for field := 1; field <= 9; field++ {
		c, came := newComparison(nil, 4, field), map[int]bool{}
		for board := range uint64(100) {
			opponents := map[int]bool{}
			for _, opponent := range c.drawTable(board)[1:] {
				opponents[opponent], came[opponent] = true, true
			}
			if len(opponents) != min(field, 3) {
				t.Fatalf("a field of %d gave the table %v", field, c.drawTable(board))
			}
		}
		if len(came) != field || came[older] || came[newer] {
			t.Errorf("of a field of %d, these came: %v", field, came)
		}
	}
}

func TestARobotThatKeepsHangingEndsIt(t *testing.T) {
	c := newComparison(&rigged{play: func(_ uint64, _ int, seat *game.Seat) {
		if seat.Fault = nil; seat.Entry == newer {
			seat.Fault = &fault.Fault{Cause: fault.Timeout}
		}
	}}, 2, 1)
	if _, err := c.play(); err == nil || !strings.Contains(err.Error(), "robot1 kept hanging") {
		t.Errorf("got %v", err)
	}
}
