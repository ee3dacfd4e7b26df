package strategist

import "slices"

// recordVisit notes that a rival has been on a square, and so has probably looked along its row and column.
func (c *chart) recordVisit(at square) {
	for along, number := range [...]int{northSouth: at.column, eastWest: at.row} {
		if !slices.Contains(c.visited[along], number) {
			c.visited[along] = append(c.visited[along], number)
		}
	}
}

// rowWeight scales the odds in a row by what rivals should have left there.
// They start in the first and last rows, facing along them, and work inward.
func (c *chart) rowWeight(row int) amount {
	const headStart = 4 // the turns that it takes to get anywhere
	rows := c.rows.guess()
	depth := amount(min(row, rows+1-row))
	weight := outerRow + middleRow*2*(depth-1)/amount(rows)
	if slices.Contains(c.visited[eastWest], row) {
		weight = visitedRow.times(weight)
	}
	return weight.over(one + homeRowRush*amount(c.turn+headStart)/(amount(c.columns.guess())*depth*depth*depth))
}

// columnWeight does the same for a column.
func (c *chart) columnWeight(column int) amount {
	weight := one
	if c.mayAmbushIn(column) {
		weight = ambushColumn
	} else if c.isSide(column) {
		weight = sideColumn
	}
	if slices.Contains(c.visited[northSouth], column) {
		weight = visitedColumn.times(weight)
	}
	return weight
}
