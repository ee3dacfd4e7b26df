// Package seating is what tournaments and comparisons share in setting out matches: orders of seats, and boards.
package seating

import (
	"math/rand/v2"
	"slices"
)

// Orders returns every order of the numbers below seats, in dictionary order.
func Orders(seats int) [][]int {
	var orders [][]int
	var extend func(order []int)
	extend = func(order []int) {
		if len(order) == seats {
			orders = append(orders, order)
		}
		for next := range seats {
			if !slices.Contains(order, next) {
				extend(append(slices.Clip(order), next))
			}
		}
	}
	extend(nil)
	return orders
}

// FirstBoard returns the seed of the first board; the others follow it. It is scrambled so that neighbouring seeds do
// not share their boards, and cut to 40 bits so that it is short to type and exact in any reader of JSON.
func FirstBoard(seed uint64) uint64 { return rand.NewPCG(seed, 0).Uint64() >> 24 }

// Draw returns a number below n. Unlike rand.IntN, its results can never change with Go's version.
func Draw(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }

// OneBoard reports whether a game with these RunArgs has the same board whatever the seed.
func OneBoard(runArgs []string) bool { return slices.Contains(runArgs, "--board") }
