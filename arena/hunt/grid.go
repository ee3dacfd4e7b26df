package hunt

import (
	"encoding/binary"
	"math/bits"

	"github.com/robotalk/robotalk/runtime"
)

// grid is the board in play, held twice over so that every sense takes a few instructions and no branch.
type grid struct {
	rows, columns int
	strides       place // between neighbouring columns' and rows' first bits
	firstColumn   uint  // the bit at which the columns start, after all the rows

	cells []byte         // a square's runtime.Things, and above them which items lie there more than once
	lanes []lane         // one bit a square: row by row, and then column by column
	piles map[pile]int32 // how many more than one; rare, so it may be slow

	emptyCells []byte
	emptyLanes []lane
}

// lane is 64 squares in a line.
type lane struct{ items, solid uint64 }

type pile struct {
	cell uint32
	item uint32
}

// place is a square's two bits in the lanes. Indexed by heading&1, it gives the one in the line of sight.
// The one along its row is also its index in the cells.
type place [2]uint

const (
	alongColumn = 0
	alongRow    = 1

	laneBits   = 64
	itemBits   = 1<<runtime.Fuel | 1<<runtime.Armor | 1<<runtime.ZapGun
	thingBits  = 1<<(runtime.Enemy+1) - 1
	occupied   = 1 << runtime.Enemy
	firstPiled = occupied << 1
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

func newGrid(board *Board) *grid {
	// A line that fits in a lane never straddles two.
	stride := func(side int) uint { return min(1<<bits.Len(uint(side-1)), uint(side+laneBits-1)&^(laneBits-1)) }
	g := &grid{rows: board.rows, columns: board.columns, piles: map[pile]int32{}}
	g.strides = place{alongColumn: stride(g.rows), alongRow: stride(g.columns)}
	g.firstColumn = (uint(g.rows)*g.strides[alongRow] + laneBits) &^ (laneBits - 1)
	g.cells = make([]byte, g.firstColumn)
	g.lanes = make([]lane, (g.firstColumn+uint(g.columns)*g.strides[alongColumn])/laneBits+1)
	for i, things := range board.squares {
		if things == 0 {
			continue
		}
		at := g.place(Square{i / g.columns, i % g.columns})
		if thing := shows[things]; thing == runtime.Wall {
			g.flipSolid(at, 1<<runtime.Wall)
		} else {
			g.addFirst(at, thing)
		}
	}
	g.emptyCells = append(g.emptyCells, g.cells...)
	g.emptyLanes = append(g.emptyLanes, g.lanes...)
	return g
}

// reset puts back the board that g was made from.
func (g *grid) reset() {
	copy(g.cells, g.emptyCells)
	copy(g.lanes, g.emptyLanes)
	clear(g.piles)
}

func (g *grid) board() *Board {
	board := newBoard(g.rows, g.columns)
	for row := range g.rows {
		for column, cell := range g.cells[uint(row)*g.strides[alongRow]:][:g.columns] {
			board.squares[row*g.columns+column] = runtime.Things(cell & thingBits &^ occupied)
		}
	}
	return board
}

func (g *grid) place(s Square) place {
	return place{
		alongColumn: g.firstColumn + uint(s.Column)*g.strides[alongColumn] + uint(s.Row),
		alongRow:    uint(s.Row)*g.strides[alongRow] + uint(s.Column),
	}
}

// flipSolid adds or removes a wall or a robot.
func (g *grid) flipSolid(at place, bit byte) {
	g.cells[at[alongRow]] ^= bit
	g.lanes[at[alongRow]/laneBits].solid ^= 1 << (at[alongRow] % laneBits)
	g.lanes[at[alongColumn]/laneBits].solid ^= 1 << (at[alongColumn] % laneBits)
}

// addFirst puts down an item where there is none of its kind.
func (g *grid) addFirst(at place, item runtime.Thing) {
	g.cells[at[alongRow]] |= 1 << (item % 8)
	g.lanes[at[alongRow]/laneBits].items |= 1 << (at[alongRow] % laneBits)
	g.lanes[at[alongColumn]/laneBits].items |= 1 << (at[alongColumn] % laneBits)
}

func (g *grid) has(at place, thing runtime.Thing) bool {
	return g.cells[at[alongRow]]>>(thing%8)&1 != 0
}

func (g *grid) add(at place, item runtime.Thing) {
	if !g.has(at, item) {
		g.addFirst(at, item)
		return
	}
	g.cells[at[alongRow]] |= firstPiled << item
	g.piles[pile{uint32(at[alongRow]), uint32(item)}]++
}

// remove lifts one of an item that is there.
func (g *grid) remove(at place, item runtime.Thing) {
	cell := &g.cells[at[alongRow]]
	if *cell&(firstPiled<<item) != 0 {
		key := pile{uint32(at[alongRow]), uint32(item)}
		if g.piles[key]--; g.piles[key] == 0 {
			*cell &^= firstPiled << item
		}
		return
	}
	if *cell &^= 1 << item; *cell&itemBits == 0 {
		g.lanes[at[alongRow]/laneBits].items &^= 1 << (at[alongRow] % laneBits)
		g.lanes[at[alongColumn]/laneBits].items &^= 1 << (at[alongColumn] % laneBits)
	}
}

// lying counts the items on a square.
func (g *grid) lying(at place) (items Items) {
	cell := g.cells[at[alongRow]]
	for item := range items {
		items[item] = int(cell >> item & 1)
		if cell&(firstPiled<<item) != 0 {
			items[item] += int(g.piles[pile{uint32(at[alongRow]), uint32(item)}])
		}
	}
	return items
}

// smell returns what is on and around a robot's square, leaving out the robot.
func (g *grid) smell(at place) runtime.Things {
	west, stride := at[alongRow]-1, g.strides[alongRow]
	around := binary.LittleEndian.Uint32(g.cells[west-stride:]) |
		binary.LittleEndian.Uint32(g.cells[west:])&^(occupied<<8) |
		binary.LittleEndian.Uint32(g.cells[west+stride:])
	return runtime.Things(around|around>>8|around>>16) & thingBits
}

// reach returns the distance from a square to the nearest wall, robot or item along a heading. Items count only if
// the mask is all ones. It may stop looking at any distance past limit.
func (g *grid) reach(at place, heading runtime.Direction, itemMask uint64, limit int) int {
	from := at[heading&1]
	rising := heading == runtime.East || heading == runtime.South
	index := from / laneBits
	ahead := uint64(1)<<(from%laneBits) - 1
	if rising {
		ahead = ^ahead << 1
	}
	for ; ; ahead = ^uint64(0) {
		found := (g.lanes[index].solid | g.lanes[index].items&itemMask) & ahead
		var distance int
		if rising {
			distance = int(index*laneBits-from) + bits.TrailingZeros64(found)
			index++
		} else {
			distance = int(from-index*laneBits) + 1 - bits.Len64(found)
			index--
		}
		if found != 0 || distance > limit {
			return distance
		}
	}
}
