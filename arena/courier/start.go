package courier

import (
	"fmt"
	"slices"

	"github.com/robotalk/robotalk/arena/courier/internal/dice"
	"github.com/robotalk/robotalk/arena/courier/internal/region"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func checkStarts(m delivery.Map, starts []delivery.Point) error {
	for i, start := range starts {
		if !m.At(start).Walkable() {
			return fmt.Errorf("robot %d cannot start at %v, which is %s", i+1, start, Describe(m, start))
		}
		if first := slices.Index(starts, start); first < i {
			return fmt.Errorf("robots %d and %d cannot both start at %v", first+1, i+1, start)
		}
	}
	return nil
}

// freeSquares lists, in order, the squares that can reach a base and are not taken.
func freeSquares(m delivery.Map, taken []delivery.Point) []int32 {
	squares, reached := make([]int32, 0, m.Size()), make([]bool, m.Size())
	for _, base := range m.Bases() {
		squares = region.Fill(squares[:0], m, base, reached)
	}
	for _, p := range taken {
		reached[m.Index(p)] = false
	}
	squares = squares[:0]
	for i, free := range reached {
		if free {
			squares = append(squares, int32(i))
		}
	}
	return squares
}

// Seats says why that many robots cannot play s, or returns nil if they can.
func (s *Scenario) Seats(robots int) error {
	given := len(s.config.Starts)
	switch {
	case robots < 1 || robots > MaxRobots:
		return fmt.Errorf("a game has 1 to %d robots, not %d", MaxRobots, robots)
	case given > robots:
		return fmt.Errorf("there are more starting squares (%d) than robots (%d)", given, robots)
	case robots > given+len(s.free):
		return fmt.Errorf("too few open squares can reach a base: the map has room for %d of the %d robots", given+len(s.free), robots)
	}
	return nil
}

// starts draws a free square for each robot that was given none, and draws again if it is taken.
func (s *Scenario) starts(seed uint64, robots int) []delivery.Point {
	random := dice.New(seed, dice.Starts)
	starts := append(make([]delivery.Point, 0, robots), s.config.Starts...)
	for len(starts) < robots {
		if p := s.config.Map.Point(int(s.free[random.Below(len(s.free))])); !slices.Contains(starts, p) {
			starts = append(starts, p)
		}
	}
	return starts
}
