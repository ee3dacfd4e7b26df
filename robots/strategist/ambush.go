package strategist

import "github.com/robotalk/robotalk/runtime"

// A robot that walks along a side wall, clearing row after row, may take a blocked step for the end of the board
// and go home. Standing in its way costs one turn, and leaves its rows to the others.
const (
	mostAmbushes = 3
	lastAmbush   = 33           // the turn after which too little is left to gain
	walkersPace  = 38 * percent // the most rows that such a robot covers in a turn
)

func (c *chart) mayAmbushIn(column int) bool {
	return c.isSide(column) && c.turn <= lastAmbush && c.ambushes < mostAmbushes && !c.maze
}

// seesWallWalker reports whether there is a robot in sight that could have walked there from the corner beyond it.
func (r *robot) seesWallWalker() bool {
	if !r.senses.Seeing(runtime.Enemy) || axisOf(r.senses.Heading) != northSouth || !r.chart.mayAmbushIn(r.at.column) {
		return false
	}
	walked := inSight(&r.senses).row - 1
	if r.senses.Heading == runtime.South {
		walked = r.chart.rows.guess() - 1 - walked
	}
	return whole(walked) <= walkersPace*amount(r.chart.turn)
}

// ambush steps up to the robot in sight.
func (r *robot) ambush() runtime.Action {
	r.chart.ambushes++
	r.journey.abandon()
	if r.senses.Distance == 1 {
		return r.lurk()
	}
	r.lurking = true
	return runtime.Move(r.senses.Distance - 1)
}

// lurk spends the turn in that robot's way on a look across the board.
func (r *robot) lurk() runtime.Action {
	r.lurking, r.danger.lines[northSouth].shared = false, false
	if r.at.column == 1 {
		return runtime.Turn(runtime.East)
	}
	return runtime.Turn(runtime.West)
}
