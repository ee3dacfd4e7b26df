package hunt

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robotalk/robotalk/runtime"
)

const (
	letters    = "FAZW" // indexed by runtime.Thing
	robotMarks = "Ee^>vV<"
)

// Letter returns the letter that stands for what shows on a square, or '.' for nothing.
func Letter(things runtime.Things) byte {
	if things == 0 {
		return '.'
	}
	return letters[shows[things]]
}

// String writes b as ParseBoard reads it, with one space between cells.
func (b *Board) String() string {
	text := make([]byte, 0, 2*len(b.squares))
	for row := range slices.Chunk(b.squares, b.columns) {
		for _, things := range row {
			text = append(text, Letter(things), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

// BoardError is a mistake in a board's text.
type BoardError struct {
	Line   int // of the text, from 1
	Square     // of the board, from 0
	Cause  string
}

func (e *BoardError) Error() string {
	return fmt.Sprintf("line %d (row %d, column %d): %s", e.Line, e.Row, e.Column, e.Cause)
}

// ParseBoard reads a board, one row a line: W is a wall, F, A and Z are items, and a dot is nothing.
// Cells may be separated by spaces. Blank lines, and lines that start with #, are skipped.
func ParseBoard(text string) (*Board, error) {
	board := &Board{}
	var lineOfRow []int
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if column, cause := board.addRow(line); cause != "" {
			return nil, &BoardError{number, Square{board.rows, column}, cause}
		}
		board.rows++
		lineOfRow = append(lineOfRow, number)
	}
	if err := checkSize(board.rows, board.columns); err != nil {
		return nil, err
	}
	if square, cause := board.checkWalls(); cause != "" {
		return nil, &BoardError{lineOfRow[square.Row], square, cause}
	}
	return board, nil
}

// addRow appends a line's cells, or says in which column it is wrong, and why.
func (b *Board) addRow(line string) (column int, cause string) {
	if b.rows == MaxSide {
		return 0, fmt.Sprintf("a board has at most %d rows", MaxSide)
	}
	cells := strings.SplitSeq(line, "")
	if strings.ContainsFunc(line, unicode.IsSpace) {
		cells = strings.FieldsSeq(line)
	}
	for cell := range cells {
		things, cause := parseCell(cell)
		if cause != "" {
			return column, cause
		}
		if column == MaxSide {
			return column, fmt.Sprintf("a board has at most %d columns", MaxSide)
		}
		b.squares = append(b.squares, things)
		column++
	}
	if b.rows == 0 {
		b.columns = column
	}
	if column != b.columns {
		return min(column, b.columns), fmt.Sprintf("this row has %d cells, but the first has %d; all rows must be equally long", column, b.columns)
	}
	return 0, ""
}

func parseCell(cell string) (things runtime.Things, cause string) {
	first, size := utf8.DecodeRuneInString(cell)
	if thing := strings.IndexRune(letters, unicode.ToUpper(first)); thing >= 0 {
		things = 1 << thing
	} else if first != '.' && !strings.ContainsRune(robotMarks, first) {
		return 0, fmt.Sprintf("%q is not a cell; write W for a wall, F, A or Z for an item, or . for nothing", first)
	}
	if strings.Trim(cell[size:], robotMarks) != "" {
		return 0, fmt.Sprintf("%.20q is more than one cell; put spaces between all the cells of a row, or between none", cell)
	}
	return things, ""
}

func (b *Board) checkWalls() (Square, string) {
	for i, things := range b.squares {
		if square := (Square{i / b.columns, i % b.columns}); b.onBorder(square) && !things.Has(runtime.Wall) {
			return square, "the border must be all wall; write W here"
		}
	}
	for seat := range MaxRobots {
		if b.At(b.Home(seat)).Has(runtime.Wall) {
			return b.Home(seat), fmt.Sprintf("this corner is the home of robot %d, so it cannot be a wall", seat+1)
		}
	}
	return Square{}, ""
}
