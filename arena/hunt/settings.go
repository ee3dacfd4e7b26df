// Package hunt is the rules of Hunt, the game that RoboTalk robots play, and the way to play it from Go.
//
// [Play] plays one match. A [Table] plays many, reusing its memory.
package hunt

import (
	"cmp"
	"fmt"
)

// The limits of a match, and the size of the usual board. Sides count the walls.
const (
	MaxRobots      = 4
	MinSide        = 5
	MaxSide        = 1000
	DefaultRows    = 16
	DefaultColumns = 20
	FullHP         = 10
)

// Settings say what a match is played on, and for how long. The zero Settings are the usual game.
type Settings struct {
	Rows, Columns int    // of the board that each match's seed deals; 0 for the default
	Board         *Board // if set, every match is played on it instead
	Rounds        int    // the most that a match lasts; 0 for DefaultRounds
}

// Complete returns s with every default filled in, or says what is wrong with it.
func (s Settings) Complete() (Settings, error) {
	if s.Board != nil {
		s.Rows, s.Columns = s.Board.rows, s.Board.columns
	}
	s.Rows, s.Columns = cmp.Or(s.Rows, DefaultRows), cmp.Or(s.Columns, DefaultColumns)
	s.Rounds = cmp.Or(s.Rounds, DefaultRounds(s.Rows, s.Columns))
	if err := checkSize(s.Rows, s.Columns); err != nil {
		return s, err
	}
	if s.Rounds < 0 {
		return s, fmt.Errorf("a match cannot last %d rounds", s.Rounds)
	}
	return s, nil
}

// DefaultRounds is how long a match may last on a board of this size, unless the settings say otherwise.
func DefaultRounds(rows, columns int) int { return 3 * rows * columns }

func checkSize(rows, columns int) error {
	if min(rows, columns) < MinSide || max(rows, columns) > MaxSide {
		return fmt.Errorf("a board of %d rows by %d columns is not allowed: each side is %d to %d squares, walls included",
			rows, columns, MinSide, MaxSide)
	}
	return nil
}
