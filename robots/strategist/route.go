package strategist

import "github.com/robotalk/robotalk/runtime"

// router finds the route with the fewest straight legs. A leg costs a turn and a move, whatever its length.
type router struct {
	crossed []uint8 // for each cell of the chart, a bit for each axis along which the search has been over it
	stops   []stop  // the search's queue
}

// stop is a square that a leg reaches, and the stop at which that leg began.
type stop struct {
	row, column int16
	from        int32
}

func (s stop) square() square { return square{int(s.row), int(s.column)} }

// find appends to route the end of each leg from the robot to the nearest goal, last leg first. It appends nothing if there is no way.
// Every square before the goal must be one that canCross allows.
func (r *router) find(route []square, c *chart, facing axis, isGoal, canCross func(square) bool) []square {
	if len(r.crossed) != len(c.cells) {
		r.crossed = make([]uint8, len(c.cells))
	}
	defer r.forget(c)
	r.stops = append(r.stops[:0], stop{int16(c.at.row), int16(c.at.column), -1})
	for next := 0; next < len(r.stops); next++ { //nolint:intrange // the queue grows
		from := r.stops[next].square()
		for _, along := range [...]axis{facing, facing.across()} {
			if r.crossed[c.index(from)]&(1<<along) != 0 {
				continue
			}
			r.crossed[c.index(from)] |= 1 << along
			for _, heading := range along.headings() {
				if goal, ok := r.walk(c, next, heading, isGoal, canCross); ok {
					return r.retrace(append(route, goal), next)
				}
			}
		}
	}
	return route
}

// walk queues every square that one leg from a stop reaches, unless it comes to a goal.
func (r *router) walk(c *chart, from int, heading runtime.Direction, isGoal, canCross func(square) bool) (square, bool) {
	for at := r.stops[from].square().ahead(heading, 1); ; at = at.ahead(heading, 1) {
		if goal := isGoal(at); goal || !canCross(at) {
			return at, goal
		}
		crossed := &r.crossed[c.index(at)]
		if *crossed == 0 {
			r.stops = append(r.stops, stop{int16(at.row), int16(at.column), int32(from)})
		}
		*crossed |= 1 << axisOf(heading)
	}
}

func (r *router) retrace(route []square, last int) []square {
	for s := r.stops[last]; s.from >= 0; s = r.stops[s.from] {
		route = append(route, s.square())
	}
	return route
}

// forget clears only what the search touched, so that a short search is quick on the largest board.
func (r *router) forget(c *chart) {
	for _, s := range r.stops {
		r.crossed[c.index(s.square())] = 0
	}
}
