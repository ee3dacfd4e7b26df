package strategist

import (
	"slices"

	"github.com/robotalk/robotalk/runtime"
)

// sighting is a robot that has been seen on one square from one turn to another.
type sighting struct {
	square
	first, latest int
}

func (c *chart) recordRobot(at square) {
	c.robots = slices.DeleteFunc(c.robots, func(s sighting) bool { return c.cell(s.square).terrain != occupied })
	c.cell(at).terrain = occupied
	if i := slices.IndexFunc(c.robots, func(s sighting) bool { return s.square == at }); i >= 0 {
		c.robots[i].latest = c.turn
		return
	}
	const remembered = 8
	if len(c.robots) == remembered {
		c.cell(c.robots[0].square).terrain = floor
		c.robots = slices.Delete(c.robots, 0, 1)
	}
	c.robots = append(c.robots, sighting{at, c.turn, c.turn})
}

// blocked reports whether the robot last seen on an occupied square is likely to be there still.
// The longer it has stood there, the longer it is expected to stay.
func (c *chart) blocked(at square) bool {
	return slices.ContainsFunc(c.robots, func(s sighting) bool {
		return s.square == at && c.turn-s.latest <= 2+4*(s.latest-s.first)
	})
}

// explainBump records what has cut a move backward short, if the smells leave no doubt.
func (c *chart) explainBump(senses *runtime.Senses) bool {
	behind := c.at.ahead(senses.Heading, -1)
	switch {
	case c.cell(behind).terrain != uncharted:
		if senses.Smelling(runtime.Enemy) { // or else it has already left
			c.recordRobot(behind)
		}
	case !c.maze && !senses.Smelling(runtime.Enemy) && (behind.row > c.rows.last || behind.column > c.columns.last):
		c.includeWall(behind)
	default:
		return false
	}
	return true
}
