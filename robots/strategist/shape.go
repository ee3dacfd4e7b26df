package strategist

// extent is what is known of the board's height or width.
type extent struct {
	last    int  // the furthest row or column known to have floor
	usual   int  // the last on the default board
	walled  bool // a wall has been seen just past it
	certain bool // the robot's home is on it, so that wall is the border
}

func newExtent(home, usual int) extent {
	const smallest = 3 // the last row and column of a 5 by 5 board
	return extent{last: max(home, smallest), usual: usual, walled: home > 1, certain: home > 1}
}

// guess returns the last row or column that the board is likely to have.
func (e *extent) guess() int {
	if e.walled {
		return e.last
	}
	if e.last <= e.usual {
		return e.usual
	}
	return e.last + unseenMargin
}

// include notes a row or column with floor, and reports whether it is past what had seemed to be the border.
func (e *extent) include(floor int) (pastWall bool) {
	if floor > e.last {
		pastWall, e.last, e.walled = e.walled, floor, false
	}
	return pastWall
}

// shape is what is known of the board's outline. The robot is not told its size.
type shape struct {
	rows, columns extent
	maze          bool // there are walls inside the board
}

func (s *shape) includeFloor(floor square) {
	s.maze = s.rows.include(floor.row) || s.maze
	s.maze = s.columns.include(floor.column) || s.maze
}

func (s *shape) includeWall(wall square) {
	switch {
	case wall.row == 0 || wall.column == 0:
	case wall.row > s.rows.last:
		s.rows.walled = true
	case wall.column > s.columns.last:
		s.columns.walled = true
	default:
		s.maze = true
	}
}

// area is how many squares the board probably has inside its border.
func (s *shape) area() amount { return whole(s.rows.guess() * s.columns.guess()) }

func (s *shape) isSide(column int) bool { return column == 1 || column == s.columns.guess() }

func (s *shape) isCorner(at square) bool {
	return (at.row == 1 || at.row == s.rows.guess()) && s.isSide(at.column)
}
