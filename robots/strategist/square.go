package strategist

import "github.com/robotalk/robotalk/runtime"

type square struct{ row, column int }

func position(senses *runtime.Senses) square { return square{senses.Row, senses.Column} }

// inSight returns the square of the thing seen.
func inSight(senses *runtime.Senses) square {
	return position(senses).ahead(senses.Heading, senses.Distance)
}

// compass holds one step toward each compass point.
var compass = [4]square{runtime.North: {-1, 0}, runtime.East: {0, 1}, runtime.South: {1, 0}, runtime.West: {0, -1}}

func (s square) ahead(heading runtime.Direction, distance int) square {
	return square{s.row + distance*compass[heading].row, s.column + distance*compass[heading].column}
}

// towards returns the way to another square in the same row or column.
func (s square) towards(other square) runtime.Direction {
	switch {
	case other.row < s.row:
		return runtime.North
	case other.row > s.row:
		return runtime.South
	case other.column < s.column:
		return runtime.West
	default:
		return runtime.East
	}
}

// distance counts a king's moves, so the squares that can be smelled are those within 1.
func (s square) distance(other square) int {
	return max(s.row-other.row, other.row-s.row, s.column-other.column, other.column-s.column)
}

// around returns the nine squares that can be smelled from s.
func (s square) around() [9]square {
	r, c := s.row, s.column
	return [9]square{{r - 1, c - 1}, {r - 1, c}, {r - 1, c + 1}, {r, c - 1}, s, {r, c + 1}, {r + 1, c - 1}, {r + 1, c}, {r + 1, c + 1}}
}

// An axis is a pair of opposite headings. A robot moves either way along its axis without turning.
type axis uint8

const (
	northSouth axis = iota
	eastWest
)

func axisOf(heading runtime.Direction) axis { return axis(heading % 2) }

func (a axis) across() axis { return 1 - a }

func (a axis) headings() [2]runtime.Direction {
	return [2]runtime.Direction{runtime.Direction(a), opposite(runtime.Direction(a))}
}

func opposite(heading runtime.Direction) runtime.Direction { return (heading + 2) % 4 }

func left(heading runtime.Direction) runtime.Direction { return (heading + 3) % 4 }

func right(heading runtime.Direction) runtime.Direction { return (heading + 1) % 4 }
