// Package huntreplay records a match of Hunt, and steps through the recording in either direction.
//
// All that can change in a match is a row of numbers, its cells, and each turn is recorded as what it added to them.
// So playing forward is adding, playing backward is subtracting, and neither needs the rules.
package huntreplay

import (
	"fmt"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
)

// Recording is a replay of Hunt, unwrapped.
type Recording struct {
	Seed   uint64
	Robots []replay.Robot
	*Match
}

// Open unwraps a replay of Hunt, and checks it.
func Open(r *replay.Replay) (*Recording, error) {
	match, err := replay.MatchOf[Match](r)
	if err != nil {
		return nil, err
	}
	return &Recording{Seed: r.Seed, Robots: r.Robots, Match: match}, nil
}

// Replay wraps r, to be saved or viewed.
func (r *Recording) Replay() (*replay.Replay, error) {
	return replay.New(roster.Hunt, r.Seed, r.Robots, r.Match)
}

// Match is Hunt's part of a replay. Users keep these: a change to it needs a new replay.Version.
type Match struct {
	Rows       int       `json:"rows"`
	Columns    int       `json:"columns"`
	Rounds     int       `json:"rounds"`     // that were played, recorded or not
	FirstRound int       `json:"firstRound"` // that is recorded
	Start      Changes   `json:"start"`      // one set, which makes the first position out of zeros
	Outcomes   []Outcome `json:"outcomes,omitempty"`
	Tracks     []Track   `json:"tracks"` // by seat
}

// Track is one robot's turns, one a round. Each list has an element a turn, since like beside like compresses best.
type Track struct {
	Home [2]int `json:"home"` // row and column

	Outcome  []int32 `json:"outcome,omitempty"` // in Match.Outcomes
	Squares  []int32 `json:"squares,omitempty"` // that a move asked for
	Line     []int32 `json:"line,omitempty"`
	Seen     []int32 `json:"seen,omitempty"`
	Distance []int32 `json:"distance,omitempty"`
	Smelled  []int32 `json:"smelled,omitempty"`
	Changes  Changes `json:"changes"`
	Stacks   *Stacks `json:"stacks,omitempty"`
}

// The cells of a robot. Those of all four seats come first, and then those of the squares, row by row.
const (
	cellRow = iota
	cellColumn
	cellFacing
	cellStatus
	cellHP
	cellScore
	cellHolding // one for each kind of item

	cellsPerRobot  = cellHolding + len(hunt.Items{})
	cellsPerSquare = 4 // a count of each runtime.Thing up to Wall
	firstSquare    = hunt.MaxRobots * cellsPerRobot
)

func (m *Match) cellCount() int { return firstSquare + m.Rows*m.Columns*cellsPerSquare }

func (m *Match) cellOf(square hunt.Square) int {
	return firstSquare + (square.Row*m.Columns+square.Column)*cellsPerSquare
}

// LastRound is the last round that is recorded.
func (m *Match) LastRound() int {
	longest := 0
	for i := range m.Tracks {
		longest = max(longest, len(m.Tracks[i].Outcome))
	}
	return m.FirstRound + longest - 1
}

// Missing says which of the wanted rounds were played but are not recorded, or returns "" if there are none.
func (m *Match) Missing(wanted Rounds) string {
	first, last := wanted.First, min(wanted.Last, m.Rounds)
	if first > last || first >= m.FirstRound && last <= m.LastRound() {
		return ""
	}
	return fmt.Sprintf("only rounds %d to %d of %d are recorded; a recording holds about %s, and run --during chooses which",
		m.FirstRound, m.LastRound(), m.Rounds, cli.Count(maxTurns, "turn", "turns"))
}
