package strategist

import "github.com/robotalk/robotalk/runtime"

// homeward is the state of the robot's last task.
type homeward struct {
	begun     bool
	late      bool // there is no time left for anything else
	nextCheck int  // the turn in which to look at the clock again
	plans     int  // how many routes home it has set out on
	waited    int  // turns spent waiting for the home square to be free
}

// turnsLeft is the fewest that the default round limit can leave, given how much of the board has been seen.
func (c *chart) turnsLeft() int { return 3*(c.rows.last+2)*(c.columns.last+2) - c.turn }

// timeIsShort reports whether the robot must make straight for home to be sure of getting there.
func (r *robot) timeIsShort() bool {
	h, c := &r.homeward, &r.chart
	if h.late || c.turn < h.nextCheck {
		return h.late
	}
	limit := c.turn + c.turnsLeft()
	spare := c.turnsLeft() - min(limit/3, 4*killingZaps+limit/16) // some is kept for robots in the way
	if spare > 2*c.turn {
		spare -= c.turn // there is time to undo every action, so no need to plan
	} else {
		r.planHome()
		spare -= 2 * len(r.journey.legs)
		r.journey.abandon()
	}
	h.late, h.nextCheck = spare <= 0, c.turn+spare/2 // each turn spent can put home one turn further off
	return h.late
}

func (r *robot) planHome() {
	r.journey.abandon()
	if r.at != r.home {
		r.plan(func(s square) bool { return s == r.home }, true)
	}
	if r.chart.cell(r.home).terrain == occupied {
		r.insist()
	}
}

func (r *robot) goHome() runtime.Action {
	if !r.homeward.begun {
		r.homeward.begun = true
		r.journey.abandon()
	}
	if r.at == r.home {
		return runtime.Finish()
	}
	if action, ok := r.waitForHome(); ok {
		return action
	}
	if action, ok := r.follow(); ok {
		return action
	}
	if r.giveWay() {
		return runtime.Move(0)
	}
	r.planHome()
	if r.homeward.plans > stubborn {
		r.insist()
	}
	action, _ := r.follow() // if even a fresh route is barred, it waits
	return action
}

// waitForHome gives a robot on the home square a while to leave, since a fight is more dangerous than a wait.
// It waits diagonally next to home, where it can smell the visitor and is out of its line.
func (r *robot) waitForHome() (runtime.Action, bool) {
	const longestWait = 30
	h, c := &r.homeward, &r.chart
	if c.cell(r.home).terrain != occupied || c.maze || h.waited == longestWait || c.turnsLeft() < 4*killingZaps {
		return runtime.Action{}, false
	}
	h.waited++
	defer r.journey.abandon()
	porch := square{max(2, r.home.row-1), max(2, r.home.column-1)}
	if r.at == porch {
		return runtime.Move(0), true
	}
	r.plan(func(s square) bool { return s == porch }, false)
	return r.follow()
}

// stubborn is how many times the robot goes round others on its way home before it shoots its way through.
const stubborn = 16

// giveWay now and then pauses a robot that keeps being blocked, since two that dodge in step never get past each other.
// The rhythm differs from seat to seat.
func (r *robot) giveWay() bool {
	rhythm := 3 + min(r.home.row-1, 1) + min(r.home.column-1, 2)
	r.homeward.plans++
	return r.homeward.plans%rhythm == 0
}
