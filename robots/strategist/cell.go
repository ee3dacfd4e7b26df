package strategist

import (
	"math/bits"

	"github.com/robotalk/robotalk/runtime"
)

const (
	anyItem   runtime.Things = 1<<runtime.Fuel | 1<<runtime.Armor | 1<<runtime.ZapGun
	itemKinds                = 3
)

// anyOf returns one of the items in a set, if there is any.
func anyOf(things runtime.Things) (runtime.Thing, bool) {
	return runtime.Thing(bits.TrailingZeros8(uint8(things))), things&anyItem != 0
}

type terrain uint8

const (
	uncharted terrain = iota
	floor
	wall
	occupied // floor on which a robot stood when it was last seen
)

// cell is what is known of one square.
type cell struct {
	terrain terrain
	maybe   runtime.Things // the kinds of item that have not been ruled out
	sighted bool           // an item has been seen here, so maybe holds just its kind
	smelt   bool           // the robot has been close enough to smell it
}

// kinds counts the kinds of item that could be here.
func (c cell) kinds() int { return bits.OnesCount8(uint8(c.maybe)) }

func (c *cell) ruleOut(items runtime.Things) {
	c.maybe &^= items
	c.sighted = c.sighted && c.maybe != 0
}
