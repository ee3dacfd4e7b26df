package coroutine

import (
	"fmt"
	"math/rand/v2"
)

// Kit is what a script of either game has besides its senses and actions.
type Kit struct {
	seed   uint64
	log    func(string)
	random *rand.Rand
}

// NewKit returns a Kit that draws from seed and writes to log, which may be nil.
func NewKit(seed uint64, log func(string)) Kit { return Kit{seed: seed, log: log} }

// Rand returns the robot's random source. It is seeded from the match, so the match can be played again.
func (k *Kit) Rand() *rand.Rand {
	if k.random == nil {
		k.random = rand.New(rand.NewPCG(k.seed, 0))
	}
	return k.random
}

// Logf writes a line to standard error and the replay.
func (k *Kit) Logf(format string, args ...any) {
	if k.log != nil {
		k.log(fmt.Sprintf(format, args...))
	}
}
