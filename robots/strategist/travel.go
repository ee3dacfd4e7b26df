package strategist

import "github.com/robotalk/robotalk/runtime"

// killingZaps destroy a robot that has ARMOR and all its hit points.
const killingZaps = 10

// journey is a route that the robot follows over several turns.
type journey struct {
	router   router
	legs     []square // the end of each leg still to come, the next one last
	patience int      // how many more turns to spend on a robot in the way, before thinking again
	outings  int      // how many times it has set out to explore since it last learned anything
	began    int      // the turn in which it last did
}

func (j *journey) abandon() { j.legs = j.legs[:0] }

// explore sets out for the nearest square that may hold an item or lead to one, if there is any.
func (r *robot) explore() (runtime.Action, bool) {
	const mostOutings = 20 // restless robots can keep a square out of reach for ever
	j := &r.journey
	if r.chart.lastNews > j.began {
		j.outings = 0
	}
	if j.began, j.outings = r.chart.turn, j.outings+1; j.outings > mostOutings {
		return runtime.Action{}, false
	}
	r.plan(r.isWorthSeeing, r.armed())
	return r.follow()
}

func (r *robot) isWorthSeeing(s square) bool {
	c := &r.chart
	if !c.maze && r.danger.company && (s.row > c.rows.guess() || s.column > c.columns.guess()) {
		return false // with rivals about, do not stay to try what looks like the border for a door
	}
	cell := c.cell(s)
	return cell.terrain == uncharted || cell.terrain == floor && cell.maybe != 0
}

// plan finds a route round other robots or, failing that and if allowed, through them.
func (r *robot) plan(isGoal func(square) bool, mayForce bool) {
	c, j := &r.chart, &r.journey
	forcing, hindered := false, false
	canCross := func(s square) bool {
		switch c.cell(s).terrain {
		case uncharted:
			return !c.maze && s.row <= c.rows.last && s.column <= c.columns.last
		case occupied:
			blocked := !forcing && c.blocked(s)
			hindered = hindered || blocked
			return !blocked
		default:
			return c.cell(s).terrain == floor
		}
	}
	j.patience = 0
	j.legs = j.router.find(j.legs[:0], c, axisOf(r.senses.Heading), isGoal, canCross)
	if len(j.legs) == 0 && hindered && mayForce {
		forcing = true
		j.legs = j.router.find(j.legs, c, axisOf(r.senses.Heading), isGoal, canCross)
		r.insist()
	}
}

// insist makes the robot shoot at whoever is in its way or, with no gun, wait.
// Waits grow as the match goes on, so that a hopeless one is not planned again and again.
func (r *robot) insist() {
	if r.journey.patience = killingZaps; !r.armed() {
		r.journey.patience += r.chart.turn / 8
	}
}

// follow returns the next action of the journey, unless it is over or has to be planned again.
func (r *robot) follow() (runtime.Action, bool) {
	j := &r.journey
	if len(j.legs) > 0 && j.legs[len(j.legs)-1] == r.at {
		j.legs = j.legs[:len(j.legs)-1]
	}
	if len(j.legs) == 0 {
		return runtime.Action{}, false
	}
	end := j.legs[len(j.legs)-1]
	way, distance := r.at.towards(end), r.at.distance(end)
	moving := r.homeward.begun || len(j.legs) > 1 // an explorer only needs to see its goal
	switch {
	case way == opposite(r.senses.Heading) && moving && j.patience == 0:
		return runtime.Move(-distance), true
	case way != r.senses.Heading:
		return runtime.Turn(way), true
	case r.senses.Seen.IsItem() || r.senses.Distance > distance:
		if moving {
			return runtime.Move(distance), true
		}
	case r.senses.Seeing(runtime.Enemy) && j.patience > 0:
		j.patience--
		return runtime.Zap(), true // with no gun, this waits
	}
	j.abandon()
	return runtime.Action{}, false
}
