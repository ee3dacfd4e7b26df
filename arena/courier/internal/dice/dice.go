// Package dice draws Courier's random numbers, in a way that no release of Go can change.
package dice

import (
	"math/bits"
	"math/rand/v2"
)

// Stream is one use of a game's seed. Drawing more from one stream never changes another.
type Stream uint64

// The streams. Their numbers are part of every recorded result.
const (
	Turns    Stream = 1 // tied bids, and which package a pushed robot drops
	Starts   Stream = 2
	Robots   Stream = 3 // the seed that each robot is given
	Terrain  Stream = 4
	Packages Stream = 5
)

// Dice is a PCG-DXSM generator whose two words of state begin as the seed and the stream.
type Dice struct{ pcg rand.PCG }

// New returns the dice for one stream of a seed.
func New(seed uint64, stream Stream) Dice { return Dice{*rand.NewPCG(seed, uint64(stream))} }

// Uint64 returns the next 64 bits.
func (d *Dice) Uint64() uint64 { return d.pcg.Uint64() }

// Below returns a number from 0 to n-1: the high word of the next 64 bits times n.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }
