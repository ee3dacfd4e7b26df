package workload

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/runtime/fault"
)

// An entry strikes out at two time-outs, or as many crashes as waste that much time. A very long job allows more.
const (
	fewestStrikes    = 200
	matchesPerStrike = 120
)

// Strikes counts the time that entries waste by hanging and crashing. Any goroutine may use it.
type Strikes struct {
	lock   sync.Mutex
	limit  int64
	counts map[int]int64
	first  map[int]*StrikeOut
}

// StrikeOut is the error of an entry that keeps hanging or crashing, with the first match in which that was seen.
type StrikeOut struct {
	Entry int
	Fault *fault.Fault
	Match game.Match
}

func (s *StrikeOut) Error() string { return "kept hanging or crashing (" + s.Fault.Error() + ")" }

// NewStrikes returns Strikes for entries that are each to play that many matches.
func NewStrikes(matches int64) *Strikes {
	return &Strikes{limit: max(fewestStrikes, matches/matchesPerStrike), counts: map[int]int64{}, first: map[int]*StrikeOut{}}
}

// Add counts the strikes in matches, and returns a *StrikeOut if an entry now has too many.
func (s *Strikes) Add(matches []game.Match) (out error) {
	for _, match := range matches {
		for i := range match.Seats {
			if seat := &match.Seats[i]; game.Strikes(seat.Fault) > 0 {
				out = cmp.Or(out, s.strike(match, seat))
			}
		}
	}
	return out
}

func (s *Strikes) strike(match game.Match, seat *game.Seat) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.first[seat.Entry] == nil {
		s.first[seat.Entry] = &StrikeOut{Entry: seat.Entry, Fault: seat.Fault, Match: match.Clone()}
	}
	if s.counts[seat.Entry] += int64(game.Strikes(seat.Fault)); s.counts[seat.Entry] >= s.limit {
		return s.first[seat.Entry]
	}
	return nil
}

// TimeOuts returns how many time-outs strike an entry out.
func (s *Strikes) TimeOuts() int {
	return int((s.limit-1)/int64(game.Strikes(&fault.Fault{Cause: fault.Timeout})) + 1)
}

// Out returns the entries that have struck out, in order.
func (s *Strikes) Out() (out []*StrikeOut) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, entry := range slices.Sorted(maps.Keys(s.counts)) {
		if s.counts[entry] >= s.limit {
			out = append(out, s.first[entry])
		}
	}
	return out
}
