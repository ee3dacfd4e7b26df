// Package schedule says who sits where in each match of a playoff. Stored folders depend on it, so it never changes.
//
// The entries stand in a circle. Each board has a pattern of places, which is turned once round the circle to give a
// table for each entry. So every entry sits at the same number of tables on every board, whatever the size of the field.
// Each table plays its board in every order of the seats.
package schedule

import (
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/seating"
)

const (
	fewestBoards = 2 // for an interval
	mostPatterns = 4096
	usualBatches = 128
	largestBatch = 1 << 13 // matches, unless one board has more
)

// Schedule numbers the matches from 0: board by board, then table by table, then order by order.
type Schedule struct {
	Entries, Seats int
	Boards         int64

	tables     int // on one board
	orders     [][]int
	patterns   [][]int // one for each board, and then the same again
	firstBoard uint64
}

// New returns a schedule in which each entry plays at least that many matches. A small field plays at a smaller table.
func New(entries, seats int, matches int64, seed uint64) *Schedule {
	seats = min(seats, entries)
	s := &Schedule{Entries: entries, Seats: seats, tables: entries, orders: seating.Orders(seats), firstBoard: seating.FirstBoard(seed)}
	if entries == seats {
		s.tables = 1 // turning the pattern would only give the same table again
	}
	s.Boards = max(fewestBoards, divideUp(matches, int64(s.EachPerBoard())))
	if s.patterns = s.orders[:1]; s.tables > 1 {
		s.patterns = evenPatterns(entries, seats, int(min(s.Boards, mostPatterns)), seed)
	}
	return s
}

func divideUp(a, b int64) int64 { return (a + b - 1) / b }

// Orders is how many matches a table plays on one board.
func (s *Schedule) Orders() int { return len(s.orders) }

// Period is how many matches it takes for a seating to come again, or 1 if it seldom does.
func (s *Schedule) Period() int {
	if s.tables > 1 {
		return 1
	}
	return len(s.orders)
}

// PerBoard is how many matches are played on one board.
func (s *Schedule) PerBoard() int { return s.tables * len(s.orders) }

// EachPerBoard is how many matches an entry plays on one board.
func (s *Schedule) EachPerBoard() int { return s.PerBoard() * s.Seats / s.Entries }

// Matches is how many there are in all.
func (s *Schedule) Matches() int64 { return s.Boards * int64(s.PerBoard()) }

// BatchSize is how many matches a batch holds. It is whole boards, and the last batch may have fewer.
func (s *Schedule) BatchSize() int64 {
	board := int64(s.PerBoard())
	return board * max(1, min(divideUp(s.Boards, usualBatches), largestBatch/board))
}

// Batches is how many there are.
func (s *Schedule) Batches() int { return int(divideUp(s.Matches(), s.BatchSize())) }

// Batch returns the first match of a batch, and how many it has.
func (s *Schedule) Batch(number int) (first int64, count int) {
	first = int64(number) * s.BatchSize()
	return first, int(min(s.BatchSize(), s.Matches()-first))
}

func (s *Schedule) pattern(board int64) []int { return s.patterns[board%int64(len(s.patterns))] }

// Fill sets the seeds and entries of the matches from first on.
func (s *Schedule) Fill(first int64, matches []game.Match) {
	board, within := first/int64(s.PerBoard()), int(first%int64(s.PerBoard()))
	table, order := within/len(s.orders), within%len(s.orders)
	pattern := s.pattern(board)
	for i := range matches {
		if order == len(s.orders) {
			table, order = table+1, 0
		}
		if table == s.tables {
			board, table = board+1, 0
			pattern = s.pattern(board)
		}
		matches[i].Seed = s.firstBoard + uint64(board)
		for seat, place := range s.orders[order] {
			entry := pattern[place] + table
			if entry >= s.Entries {
				entry -= s.Entries
			}
			matches[i].Seats[seat].Entry = entry
		}
		order++
	}
}

// Match returns one match, ready to be played.
func (s *Schedule) Match(number int64) game.Match {
	matches := game.NewMatches(1, s.Seats)
	s.Fill(number, matches)
	return matches[0]
}
