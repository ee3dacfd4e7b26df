// Package game is how tournaments, statistics and isolation know a game: play this seed with these robots, give me scores.
package game

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Game is a game's rules, with the settings that its flags gave.
type Game interface {
	Name() roster.Game
	MaxSeats() int
	// Defaults may depend on the prepared settings.
	Defaults() Defaults

	// AddFlags declares the flags that set the board and the length of a match, but not --seed.
	AddFlags(*pflag.FlagSet)
	// Prepare checks the parsed flags and reads the files that they name.
	Prepare() error
	// RunArgs returns the command and flags that play a match with these settings. The seed and robots go after them.
	RunArgs() []string

	// Settings returns the prepared settings as JSON, files' contents included. Equal settings give equal bytes.
	Settings() ([]byte, error)
	// Restore takes the place of AddFlags and Prepare, given what Settings returned.
	Restore(settings []byte) error

	// Open returns a table at which these entries can play.
	Open(entries []roster.Entry) (Table, error)
	// Record plays one match between entries, seated in the order given.
	Record(entries []roster.Entry, seed uint64) (*replay.Replay, error)
}

// Defaults is what tournaments and comparisons do unless they are told otherwise.
type Defaults struct {
	TournamentMatches int64    // for each entry
	CompareMatches    int64    // the most for each robot
	Resolution        float64  // the smallest difference in mean score that a comparison sets out to find, or 0
	Field             []string // the stock robots that a comparison is played against
}

// Table plays matches one after another. It belongs to one goroutine.
type Table interface {
	// Play plays each match in order, and fills in its Seats.
	Play(matches []Match) error
	Close() error
}

// Match is a match to be played, and then its result.
type Match struct {
	Seed  uint64
	Seats []Seat
}

// Seat is one robot's place in a match.
type Seat struct {
	Entry int // which of the table's entries sits here

	Score   int64
	Actions int64
	Ending  Ending
	Fault   *fault.Fault // or nil
}

// Ending is the way in which a robot's match ended.
type Ending uint8

// The endings.
const (
	Finished     Ending = iota // as it meant to: in Hunt, at home
	FinishedAway               // from home
	StillRunning
	Destroyed
	Faulted
	Endings = iota // how many there are
)

func (e Ending) String() string {
	return [Endings]string{"finished", "finished away", "still running", "destroyed", "faulted"}[e]
}

// Won reports whether a seat has the highest score, alone or shared. A score of 0 never wins.
func (m *Match) Won(seat int) bool {
	return m.Seats[seat].Score > 0 && m.Seats[seat].Score == m.Highest()
}

// Highest returns the highest score.
func (m *Match) Highest() (highest int64) {
	for i := range m.Seats {
		highest = max(highest, m.Seats[i].Score)
	}
	return highest
}

// Seated picks the robots of this match out of its table's entries, in seat order.
func (m *Match) Seated(entries []roster.Entry) (seated []roster.Entry) {
	for _, seat := range m.Seats {
		seated = append(seated, entries[seat.Entry])
	}
	return seated
}

// Clone returns a copy that outlives the batch.
func (m *Match) Clone() Match { return Match{Seed: m.Seed, Seats: slices.Clone(m.Seats)} }

// NewMatches makes room for a batch of matches, to be filled and played again and again.
func NewMatches(count, seats int) []Match {
	matches, all := make([]Match, count), make([]Seat, count*seats)
	for i := range matches {
		matches[i].Seats = all[i*seats:][:seats:seats]
	}
	return matches
}
