package strategist

import (
	"slices"

	"github.com/robotalk/robotalk/runtime"
)

// chart is all that the robot has learned of the board.
type chart struct {
	shape
	survey

	turn     int    // counted from 1
	at       square // where the robot stands
	lastNews int    // the last turn in which a square became better known
	settled  int    // how many times a kind of item has been found, or ruled out, on a square
	cells    []cell
	size     square // the rows and columns of cells
	robots   []sighting
	visited  [2][]int // by axis: the columns and the rows in which a rival has been seen
	ambushes int      // how many times the robot has stood in a rival's way
}

func (c *chart) begin(home square) {
	c.at, c.rows, c.columns = home, newExtent(home.row, usualRows), newExtent(home.column, usualColumns)
	c.survey = survey{firstSurvey, firstSurvey.times(usualDensity)}
	c.grow()
	*c.cell(home) = cell{terrain: floor} // finishing would pick up any item here
}

func (c *chart) index(s square) int { return s.row*c.size.column + s.column }

func (c *chart) cell(s square) *cell { return &c.cells[c.index(s)] }

// itemsLeft is how many items the squares that are still unknown should hold.
func (c *chart) itemsLeft() amount { return c.density().times(c.area() - whole(c.settled)/itemKinds) }

// grow makes room for the likely board and its border. It doubles, so that copying costs little in all.
func (c *chart) grow() {
	old, size := c.size, c.size
	if needed := c.rows.guess() + 2; needed > size.row {
		size.row = max(needed, 2*size.row)
	}
	if needed := c.columns.guess() + 2; needed > size.column {
		size.column = max(needed, 2*size.column)
	}
	if size == old {
		return
	}
	cells := slices.Repeat([]cell{{maybe: anyItem}}, size.row*size.column)
	for row := range size.row {
		for column := range size.column {
			switch {
			case row < old.row && column < old.column:
				cells[row*size.column+column] = *c.cell(square{row, column})
			case row == 0, column == 0, c.rows.certain && row > c.rows.last, c.columns.certain && column > c.columns.last:
				cells[row*size.column+column] = cell{terrain: wall}
			}
		}
	}
	c.cells, c.size = cells, size
}

// record adds one turn's senses.
func (c *chart) record(senses *runtime.Senses) {
	c.turn++
	c.recordShape(senses)
	for at := position(senses); c.at != at; { // a move backward may have crossed squares that it has never seen
		c.at = c.at.ahead(c.at.towards(at), 1)
		c.cell(c.at).terrain = floor
	}
	c.recordSight(senses)
	c.recordSmell(senses)
}

func (c *chart) recordShape(senses *runtime.Senses) {
	at, seen := position(senses), inSight(senses)
	c.includeFloor(at)
	if !senses.Smelling(runtime.Wall) {
		c.includeFloor(square{at.row + 1, at.column + 1})
	}
	if senses.Seeing(runtime.Wall) {
		c.includeFloor(seen.ahead(senses.Heading, -1))
		c.includeWall(seen)
	} else {
		c.includeFloor(seen)
	}
	c.grow()
}

func (c *chart) recordSight(senses *runtime.Senses) {
	seen, kinds := inSight(senses), 0
	for s := c.at.ahead(senses.Heading, 1); s != seen; s = s.ahead(senses.Heading, 1) {
		kinds += c.cell(s).kinds()
		*c.cell(s) = cell{terrain: floor}
	}
	c.fade(c.area())
	c.squares += whole(kinds) / itemKinds
	c.settled += kinds

	target := c.cell(seen)
	if kinds > 0 || target.terrain == uncharted || senses.Seen.IsItem() {
		c.lastNews = c.turn
	}
	switch senses.Seen {
	case runtime.Wall:
		c.settled += target.kinds()
		*target = cell{terrain: wall}
	case runtime.Enemy:
		c.recordRobot(seen)
		c.recordVisit(seen)
	default:
		if !target.sighted {
			c.squares += one
			c.items += one
			c.settled += target.kinds()
		}
		*target = cell{terrain: floor, maybe: 1 << senses.Seen, sighted: true}
	}
}

func (c *chart) recordSmell(senses *runtime.Senses) {
	for _, near := range c.at.around() {
		cell := c.cell(near)
		before := cell.kinds()
		if cell.ruleOut(^senses.Smelled); cell.kinds() < before {
			c.lastNews, c.settled = c.turn, c.settled+before-cell.kinds()
		}
		cell.smelt = true
		if cell.terrain == uncharted && !senses.Smelling(runtime.Wall) || cell.terrain == occupied && !senses.Smelling(runtime.Enemy) {
			cell.terrain = floor
		}
	}
}
