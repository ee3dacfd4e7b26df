package compare

import (
	"cmp"
	"slices"
	"sync"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/stats"
)

const lossesKept = 5

// tally sums up cycles, in any order.
type tally struct {
	lock          sync.Mutex
	cycle         int // how many matches one has
	scores        *stats.Scores
	outcomes      [rivals]stats.Outcomes
	endings       [rivals][game.Endings]int64
	ahead, behind int64  // the boards on which the newer scored more, and less
	losses        []loss // the greatest first
}

// loss is a board on which the newer rival scored less.
type loss struct {
	game.Match // the newer's
	seat       int
	scores     [rivals]int64
}

func (l loss) compare(other loss) int {
	return cmp.Or(cmp.Compare(l.scores[newer]-l.scores[older], other.scores[newer]-other.scores[older]), cmp.Compare(l.Seed, other.Seed))
}

func newTally(boards int) *tally {
	return &tally{cycle: rivals * boards, scores: stats.NewScores(rivals, boards)}
}

func (t *tally) add(run []game.Match) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for cycle := range slices.Chunk(run, t.cycle) {
		var totals [rivals]int64
		for pair := range slices.Chunk(cycle, rivals) {
			scores := t.addPair(pair)
			totals[older] += scores[older]
			totals[newer] += scores[newer]
		}
		t.scores.Add(totals[:])
	}
}

func (t *tally) addPair(pair []game.Match) (scores [rivals]int64) {
	seat := slices.IndexFunc(pair[newer].Seats, func(seat game.Seat) bool { return seat.Entry == newer })
	for rival, match := range pair {
		scores[rival] = match.Seats[seat].Score
		t.outcomes[rival].Add(&match.Seats[seat], match.Highest())
		t.endings[rival][match.Seats[seat].Ending]++
	}
	if scores[newer] > scores[older] {
		t.ahead++
	} else if scores[newer] < scores[older] {
		t.behind++
		t.keep(loss{Match: pair[newer], seat: seat, scores: scores})
	}
	return scores
}

// keep adds a loss if it is among the greatest. On a fixed board the same match comes again and again; the first stays.
func (t *tally) keep(lost loss) {
	at, _ := slices.BinarySearchFunc(t.losses, lost, loss.compare)
	if at == lossesKept || slices.ContainsFunc(t.losses[:at], lost.repeats) {
		return
	}
	lost.Match = lost.Clone()
	t.losses = slices.Insert(slices.DeleteFunc(t.losses, lost.repeats), at, lost)
	t.losses = t.losses[:min(len(t.losses), lossesKept)]
}

func (l loss) repeats(other loss) bool {
	return l.scores == other.scores && slices.EqualFunc(l.Seats, other.Seats, func(a, b game.Seat) bool {
		return a.Entry == b.Entry && a.Score == b.Score && a.Actions == b.Actions
	})
}
