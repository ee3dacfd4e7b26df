package schedule

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/robotalk/robotalk/arena/internal/seating"
)

const mostPasses = 30

// gaps counts, for each distance round the circle, the tables at which two entries that far apart meet.
type gaps []int

// evenPatterns returns patterns that make all gaps about equally common, so that every two entries meet about equally
// often. It moves one place at a time to where it does most good, until no two counts differ by more than one.
func evenPatterns(entries, seats, count int, seed uint64) [][]int {
	random, met := rand.NewPCG(seed, 1), make(gaps, entries)
	patterns := make([][]int, count)
	for i := range patterns {
		for range seats {
			patterns[i] = append(patterns[i], met.join(patterns[i], random))
		}
	}
	for pass := 0; pass < mostPasses && seats > 1 && slices.Max(met[1:])-slices.Min(met[1:]) > 1; pass++ {
		for _, pattern := range patterns {
			for range seats {
				leaving := pattern[0]
				others := pattern[:copy(pattern, pattern[1:])]
				met.change(leaving, others, -1)
				pattern[seats-1] = met.join(others, random)
			}
		}
	}
	return patterns
}

// join counts and returns the best place to add to others. Chance settles a tie.
func (g gaps) join(others []int, random *rand.PCG) (best int) {
	least, ties := math.MaxInt, 0
	for place := range g {
		if slices.Contains(others, place) {
			continue
		}
		cost := g.change(place, others, +1)
		g.change(place, others, -1)
		if cost < least {
			least, ties = cost, 0
		}
		if cost == least {
			if ties++; seating.Draw(random, ties) == 0 {
				best = place
			}
		}
	}
	g.change(best, others, +1)
	return best
}

// change adds step to the gaps between place and others, both ways round.
// For a step of 1, it returns how much that adds to the sum of the counts' squares.
func (g gaps) change(place int, others []int, step int) (cost int) {
	for _, other := range others {
		gap := max(place-other, other-place)
		for _, way := range [...]int{gap, len(g) - gap} {
			cost += 2*g[way] + 1
			g[way] += step
		}
	}
	return cost
}
