// Package replay is the file in which a match of either game is saved: an envelope around the game's own recording.
// docs/replays.md describes the format.
package replay

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/robotalk/robotalk/arena/roster"
)

// Version is the format that this release writes. It reads every version up to this one.
const Version = 1

const formatName = "robotalk replay"

// Replay is a recorded match. It needs neither the robots nor the rules to be shown.
type Replay struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Game    roster.Game     `json:"game"`
	Seed    uint64          `json:"seed,string"` // JavaScript's numbers stop at 53 bits
	Robots  []Robot         `json:"robots"`      // in seat order
	Match   json.RawMessage `json:"match"`
}

// Robot is one who played, and how it came out.
type Robot struct {
	Name   string `json:"name"`
	File   string `json:"file,omitempty"`
	Source string `json:"source,omitempty"`
	Score  int64  `json:"score"`
	Won    bool   `json:"won"`
	Ending string `json:"ending"` // goes on from the name, as in "finished at home in round 75 with 6"
	Log    Log    `json:"log,omitzero"`
}

// New wraps a game's recording of a match, which must marshal as JSON.
func New[M any](game roster.Game, seed uint64, robots []Robot, match M) (*Replay, error) {
	data, err := json.Marshal(match)
	if err != nil {
		return nil, err
	}
	return &Replay{Format: formatName, Version: Version, Game: game, Seed: seed, Robots: robots, Match: data}, nil
}

// Checker is a game's recording. Check returns nil only if showing it cannot go wrong.
type Checker[M any] interface {
	*M
	Check(robots int) error
}

// MatchOf unwraps a game's recording, and checks it.
func MatchOf[M any, C Checker[M]](r *Replay) (*M, error) {
	match := new(M)
	if err := unmarshal(r.Match, match); err != nil {
		return nil, damaged(err)
	}
	if err := C(match).Check(len(r.Robots)); err != nil {
		return nil, damaged(err)
	}
	return match, nil
}

func damaged(cause error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		cause = fmt.Errorf("its %q cannot be %.40s", mismatch.Field, mismatch.Value)
	}
	return fmt.Errorf("the replay is damaged: %w", cause)
}
