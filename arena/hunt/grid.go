package hunt

import (
	"math/bits"

	"github.com/robotalk/robotalk/runtime"
)

// grid is the board in play, held twice over so that every sense takes a few instructions and no branch.
//
// Its arrays have room for the largest board, and their indexes are masked, so the compiler checks no bounds.
// A smaller board touches only the start of each.
type grid struct {
	piles      map[pile]int32 // how many more than one; rare, so it may be slow
	emptyCells []byte
	emptyLanes []lane

	rows, columns int
	strides       [2]uint32 // from one column's first bit to the next's, and the same for rows
	firstColumn   uint32    // the bit at which the columns start, after all the rows
	ways          [4]way    // by heading

	lanes [2 * maxCells / laneBits]lane // one bit a square: row by row, and then column by column
	cells [maxCells + 3]byte            // a square's runtime.Things and, above them, which items lie there more than once
}

// lane is 64 squares in a line.
type lane struct{ items, solid uint64 }

type pile struct{ cell, item uint32 }

// place is a square's two bits in the lanes. The one along its row is also its index in the cells.
type place [2]uint32

// The indexes of a place. A heading's lowest bit picks the one in its line.
const (
	alongColumn = 0
	alongRow    = 1
)

const (
	maxCells   = 1 << 20
	laneBits   = 64
	itemBits   = 1<<runtime.Fuel | 1<<runtime.Armor | 1<<runtime.ZapGun
	thingBits  = 1<<(runtime.Enemy+1) - 1
	occupied   = 1 << runtime.Enemy
	firstPiled = occupied << 1
)

func (g *grid) cell(index uint32) *byte { return &g.cells[index%maxCells] }
func (g *grid) lane(bit uint32) *lane   { return &g.lanes[bit%(2*maxCells)/laneBits] }

// lay puts a board on the grid, and makes it the one that reset goes back to.
func (g *grid) lay(board *Board) {
	// A line that fits in a lane never straddles two.
	stride := func(side int) uint32 { return min(1<<bits.Len(uint(side-1)), wholeLanes(uint32(side))) }
	g.rows, g.columns, g.piles = board.rows, board.columns, map[pile]int32{}
	g.strides = [2]uint32{alongColumn: stride(g.rows), alongRow: stride(g.columns)}
	g.firstColumn = wholeLanes(uint32(g.rows) * g.strides[alongRow])
	for heading := range g.ways {
		g.ways[heading] = g.newWay(runtime.Direction(heading))
	}
	cells, lanes := g.cells[:g.firstColumn], g.lanes[:wholeLanes(g.firstColumn+uint32(g.columns)*g.strides[alongColumn])/laneBits]
	clear(cells)
	clear(lanes)
	for i, things := range board.squares {
		if things == 0 {
			continue
		}
		at := g.place(Square{i / g.columns, i % g.columns})
		if thing := shows[things]; thing == runtime.Wall {
			g.flipSolid(&at, 1<<runtime.Wall)
		} else {
			g.addFirst(&at, thing)
		}
	}
	g.emptyCells, g.emptyLanes = append(g.emptyCells[:0], cells...), append(g.emptyLanes[:0], lanes...)
}

func wholeLanes(squares uint32) uint32 { return (squares + laneBits - 1) &^ (laneBits - 1) }

func (g *grid) reset() {
	copy(g.cells[:], g.emptyCells)
	copy(g.lanes[:], g.emptyLanes)
	clear(g.piles)
}

func (g *grid) board() *Board {
	board := newBoard(g.rows, g.columns)
	for row := range g.rows {
		for column, cell := range g.cells[uint32(row)*g.strides[alongRow]:][:g.columns] {
			board.squares[row*g.columns+column] = runtime.Things(cell & thingBits &^ occupied)
		}
	}
	return board
}

func (g *grid) cellIndex(s Square) uint32 {
	return uint32(s.Row)*g.strides[alongRow] + uint32(s.Column)
}

func (g *grid) columnBit(s Square) uint32 {
	return g.firstColumn + uint32(s.Column)*g.strides[alongColumn] + uint32(s.Row)
}

func (g *grid) place(s Square) place {
	return place{alongColumn: g.columnBit(s), alongRow: g.cellIndex(s)}
}

// flipSolid adds or removes a wall or a robot.
func (g *grid) flipSolid(at *place, kind byte) {
	inColumn, inRow := at[alongColumn], at[alongRow]
	*g.cell(inRow) ^= kind
	g.lane(inRow).solid ^= 1 << (inRow % laneBits)
	g.lane(inColumn).solid ^= 1 << (inColumn % laneBits)
}

// addFirst puts down an item where there is none of its kind.
func (g *grid) addFirst(at *place, item runtime.Thing) {
	inColumn, inRow := at[alongColumn], at[alongRow]
	*g.cell(inRow) |= 1 << (item % 8)
	g.lane(inRow).items |= 1 << (inRow % laneBits)
	g.lane(inColumn).items |= 1 << (inColumn % laneBits)
}

func (g *grid) has(at *place, thing runtime.Thing) bool {
	return uint32(*g.cell(at[alongRow]))>>(thing%8)&1 != 0
}

func (g *grid) add(at *place, item runtime.Thing) {
	if !g.has(at, item) {
		g.addFirst(at, item)
		return
	}
	*g.cell(at[alongRow]) |= firstPiled << item
	g.piles[pile{at[alongRow], uint32(item)}]++
}

// remove lifts one of an item that is there.
func (g *grid) remove(at *place, item runtime.Thing) {
	inColumn, inRow := at[alongColumn], at[alongRow]
	cell := g.cell(inRow)
	if *cell&(firstPiled<<item) != 0 {
		key := pile{inRow, uint32(item)}
		if g.piles[key]--; g.piles[key] == 0 {
			*cell &^= firstPiled << item
		}
		return
	}
	if *cell &^= 1 << item; *cell&itemBits == 0 {
		g.lane(inRow).items &^= 1 << (inRow % laneBits)
		g.lane(inColumn).items &^= 1 << (inColumn % laneBits)
	}
}

// lying counts the items on a square.
func (g *grid) lying(square Square) (items Items) {
	index := g.cellIndex(square)
	cell := *g.cell(index)
	for item := 0; cell&itemBits != 0 && item < len(items); item++ {
		items[item] = int(cell >> item & 1)
		if cell&(firstPiled<<item) != 0 {
			items[item] += int(g.piles[pile{index, uint32(item)}])
		}
	}
	return items
}
