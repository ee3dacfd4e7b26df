package schedule

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/game"
)

func TestEveryEntryPlaysEveryBoardAlike(t *testing.T) {
	for _, entries := range []int{1, 2, 3, 4, 5, 30, 31, 1000} {
		for seats := 1; seats <= 4; seats++ {
			s := New(entries, seats, 200, 7)
			matches := game.NewMatches(s.PerBoard(), s.Seats)
			seeds := map[uint64]bool{}
			for board := range min(s.Boards, 3) {
				s.Fill(board*int64(s.PerBoard()), matches)
				if err := checkBoard(s, matches); err != nil || seeds[matches[0].Seed] {
					t.Fatalf("%d entries, %d seats, board %d, seed %d: %v", entries, seats, board, matches[0].Seed, err)
				}
				seeds[matches[0].Seed] = true
			}
		}
	}
}

func checkBoard(s *Schedule, matches []game.Match) error {
	sat := make([]int, s.Entries*s.Seats)
	for table := range slices.Chunk(matches, s.Orders()) {
		orders, members := map[[4]int]bool{}, map[int]int{}
		for _, match := range table {
			if match.Seed != matches[0].Seed {
				return fmt.Errorf("one match has seed %d", match.Seed)
			}
			var order [4]int
			for i, seat := range match.Seats {
				order[i] = seat.Entry
				members[seat.Entry]++
				sat[seat.Entry*s.Seats+i]++
			}
			orders[order] = true
		}
		if want := []int{1, 2, 6, 24}[s.Seats-1]; len(orders) != want || len(members) != s.Seats {
			return fmt.Errorf("a table of %d entries played %d orders", len(members), len(orders))
		}
	}
	if want := s.EachPerBoard() / s.Seats; slices.Min(sat) != want || slices.Max(sat) != want {
		return fmt.Errorf("entries took a seat %d to %d times, want %d", slices.Min(sat), slices.Max(sat), want)
	}
	return nil
}

func TestEntriesMeetEvenly(t *testing.T) {
	for entries, slack := range map[int]int{2: 0, 3: 0, 4: 0, 5: 0, 6: 1, 7: 1, 8: 1, 30: 1, 31: 1, 32: 1, 100: 1, 1000: 2} {
		s := New(entries, 4, 24_000, 1)
		met := make([]int, entries*entries)
		for number := int64(0); number < s.Matches(); number += int64(s.Orders()) {
			seats := s.Match(number).Seats
			for _, a := range seats {
				for _, b := range seats {
					met[a.Entry*entries+b.Entry]++
				}
			}
		}
		fewest, most := math.MaxInt, 0
		for pair, count := range met {
			if pair/entries != pair%entries {
				fewest, most = min(fewest, count), max(most, count)
			}
		}
		if most-fewest > slack || fewest == 0 {
			t.Errorf("%d entries: pairs share %d to %d tables", entries, fewest, most)
		}
		if each := s.Boards * int64(s.EachPerBoard()); each != 24_000 {
			t.Errorf("%d entries: each plays %d matches", entries, each)
		}
	}
}

func TestBatchesHoldEveryMatchOnce(t *testing.T) {
	for _, s := range []*Schedule{New(2, 4, 9001, 1), New(7, 3, 5000, 2), New(5, 4, 1, 3)} {
		var next int64
		for batch := range s.Batches() {
			first, count := s.Batch(batch)
			if first != next || count == 0 || count%s.PerBoard() != 0 {
				t.Fatalf("batch %d has %d matches from %d, after %d", batch, count, first, next)
			}
			matches := game.NewMatches(count, s.Seats)
			s.Fill(first, matches)
			for _, match := range matches {
				if alone := s.Match(next); !reflect.DeepEqual(match, alone) {
					t.Fatalf("match %d is %v in its batch, and %v alone", next, match, alone)
				}
				next++
			}
		}
		if next != s.Matches() {
			t.Errorf("batches hold %d matches of %d", next, s.Matches())
		}
	}
}
