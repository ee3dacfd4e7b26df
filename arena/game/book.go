package game

import (
	"errors"
	"sync"
)

// errWithdrawal ends the jobs of a Series, so that it can go on without a robot.
var errWithdrawal = errors.New("a robot was withdrawn")

// book hands out the matches of a Series, and enters their results in order. So the match after which a robot is
// withdrawn, and all that follows from that, does not depend on how many jobs there are or on which was quickest.
type book struct {
	lock      sync.Mutex
	series    *Series
	claimed   int64
	entered   int64
	waiting   map[int64]page // by first match
	tallies   []Tally
	strikes   []int
	withdrawn []int // the seats that reached the StrikeLimit in the last match entered
}

// page is the results of consecutive matches.
type page struct {
	matches   int
	tallies   []Tally
	breakdown []Seat // of the last of them, if it had one
}

func (b *book) claim(size int) (first int64, count int) {
	b.lock.Lock()
	defer b.lock.Unlock()
	left := b.series.Matches - b.claimed
	share := left/int64(2*b.series.Jobs) + 1 // the last batches are small, so that all jobs end together
	first, b.claimed = b.claimed, b.claimed+min(int64(size), share, left)
	return first, int(b.claimed - first)
}

func (b *book) enter(first int64, results page) error {
	b.lock.Lock()
	defer b.lock.Unlock()
	for b.waiting[first] = results; len(b.withdrawn) == 0; {
		next, ready := b.waiting[b.entered]
		if !ready {
			return nil
		}
		delete(b.waiting, b.entered)
		b.entered += int64(next.matches)
		b.series.Played(next.matches)
		for seat := range b.tallies {
			b.tallies[seat].merge(&next.tallies[seat])
		}
		for seat, result := range next.breakdown {
			if b.strikes[seat] += Strikes(result.Fault); b.strikes[seat] >= StrikeLimit && b.entered < b.series.Matches {
				b.tallies[seat].Withdrawn = &Sample{b.entered - 1, result}
				b.withdrawn, b.strikes[seat] = append(b.withdrawn, seat), 0
			}
		}
	}
	return errWithdrawal
}

// reopen forgets all that was played after the last match entered.
func (b *book) reopen() { b.claimed, b.waiting, b.withdrawn = b.entered, map[int64]page{}, nil }
