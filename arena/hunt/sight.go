package hunt

import (
	"encoding/binary"
	"math/bits"

	"github.com/robotalk/robotalk/runtime"
)

// shows maps a cell to the one thing that can be seen there.
var shows = func() (table [256]runtime.Thing) {
	for cell := range table {
		table[cell] = runtime.Thing(bits.TrailingZeros8(uint8(cell)))
		if cell&occupied != 0 {
			table[cell] = runtime.Enemy
		}
	}
	return table
}()

// way is a compass point in the grid's terms, so that code can follow any of the four without a branch.
type way struct {
	Square                   // one step
	step    place            // the same; it wraps round to go back
	across  uint32           // the cells from one bit of a lane to the next
	sign    int              // of a step along a lane: -1 for north and west
	falling uint64           // all ones if the sign is -1, or else 0
	ahead   [laneBits]uint64 // the bits that lie beyond each
}

func (g *grid) newWay(heading runtime.Direction) way {
	w := way{Square: compass[heading]}
	from, to := g.place(Square{1, 1}), g.place(Square{1, 1}.Ahead(heading, 1))
	w.step = place{to[alongColumn] - from[alongColumn], to[alongRow] - from[alongRow]}
	w.sign = w.Row + w.Column
	w.across, w.falling = w.step[alongRow]*uint32(w.sign), uint64(min(w.sign, 0))
	for bit := range w.ahead {
		if w.ahead[bit] = ^uint64(1) << bit; w.sign < 0 {
			w.ahead[bit] = 1<<bit - 1
		}
	}
	return w
}

// first returns the bit that a look along w meets first, of some that are not all 0.
func (w *way) first(marks uint64) int { return bits.Len64(marks&(-marks|w.falling)|1) - 1 }

// scan returns how many bits it is from one square to the nearest wall, robot or item along w; negative if w is falling.
// Items count only if itemMask is all ones. It may give up at any distance past limit.
func (g *grid) scan(from uint32, w *way, itemMask uint64, limit int) int {
	offset, ahead := -int(from%laneBits), w.ahead[from%laneBits]
	for {
		lane := g.lane(from + uint32(offset))
		if marks := (lane.solid | lane.items&itemMask) & ahead; marks != 0 {
			return offset + w.first(marks)
		}
		if offset, ahead = offset+w.sign*laneBits, ^uint64(0); offset*w.sign > limit+laneBits {
			return offset
		}
	}
}

// threeCells returns a cell and the two after it in its low bytes.
func (g *grid) threeCells(first uint32) uint32 {
	i := int(first % maxCells)
	return binary.LittleEndian.Uint32(g.cells[i : i+4 : i+4])
}
