package hunt

import (
	"math/rand/v2"

	"github.com/robotalk/robotalk/runtime"
)

// Square is a place on the board. Row 0, column 0 is the north-west corner of the wall.
type Square struct{ Row, Column int }

// Ahead returns the square that lies distance squares from s toward a compass point.
func (s Square) Ahead(heading runtime.Direction, distance int) Square {
	step := compass[heading%4]
	return Square{s.Row + distance*step.Row, s.Column + distance*step.Column}
}

var compass = [4]Square{runtime.North: {-1, 0}, runtime.East: {0, 1}, runtime.South: {1, 0}, runtime.West: {0, -1}}

// Board is the walls and items at one moment, without the robots. It never changes.
type Board struct {
	rows, columns int
	squares       []runtime.Things
}

func newBoard(rows, columns int) *Board {
	return &Board{rows: rows, columns: columns, squares: make([]runtime.Things, rows*columns)}
}

// Rows is the board's height, walls included.
func (b *Board) Rows() int { return b.rows }

// Columns is the board's width, walls included.
func (b *Board) Columns() int { return b.columns }

// At returns the kinds of thing on a square.
func (b *Board) At(s Square) runtime.Things { return b.squares[s.Row*b.columns+s.Column] }

// Home returns the square on which the robot in a seat, counted from 0, starts and scores.
func (b *Board) Home(seat int) Square { return homes(b.rows, b.columns)[seat] }

func homes(rows, columns int) [MaxRobots]Square {
	return [...]Square{{1, 1}, {rows - 2, columns - 2}, {1, columns - 2}, {rows - 2, 1}}
}

var firstHeadings = [MaxRobots]runtime.Direction{runtime.East, runtime.West, runtime.West, runtime.East}

func (b *Board) onBorder(s Square) bool {
	return s.Row == 0 || s.Column == 0 || s.Row == b.rows-1 || s.Column == b.columns-1
}

// walledBoard returns a board with nothing but its border.
func walledBoard(rows, columns int) *Board {
	board := newBoard(rows, columns)
	for row := range rows {
		for column := range columns {
			if board.onBorder(Square{row, column}) {
				board.squares[row*columns+column] = 1 << runtime.Wall
			}
		}
	}
	return board
}

// Deal returns the board that a seed names. That never changes from one release to the next.
func Deal(seed uint64, rows, columns int) (*Board, error) {
	if err := checkSize(rows, columns); err != nil {
		return nil, err
	}
	ground := new(grid)
	ground.lay(walledBoard(rows, columns))
	ground.deal(seed)
	return ground.board(), nil
}

const squaresPerItemOfEachKind = 21

// deal scatters items over a grid that holds only walls.
func (g *grid) deal(seed uint64) {
	corners := homes(g.rows, g.columns)
	for _, home := range corners {
		*g.cell(g.cellIndex(home)) = occupied // so that no item lands there
	}
	var random rand.PCG
	random.Seed(seed, 0)
	width := uint32(g.columns - 2)
	inner := uint64(g.rows-2) * uint64(width)
	for item := runtime.Fuel; item.IsItem(); item++ {
		for left := max(1, inner/squaresPerItemOfEachKind); left > 0; {
			drawn := uint32(random.Uint64() >> 32 * inner >> 32)
			at := g.place(Square{Row: 1 + int(drawn/width), Column: 1 + int(drawn%width)})
			if *g.cell(at[alongRow]) == 0 {
				g.addFirst(&at, item)
				left--
			}
		}
	}
	for _, home := range corners {
		*g.cell(g.cellIndex(home)) = 0
	}
}
