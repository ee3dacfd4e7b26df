package dillard

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	shoreCost = 3 // hydrophobia: what a square next to water costs to enter
	// Knocked off its path, the robot rejoins it this many squares on, since to search all the way again can be slow.
	rejoinAfter = 40
)

// route is the way to the goal.
type route struct {
	finder *delivery.Pathfinder
	cost   delivery.Cost
	ahead  []delivery.Point // the squares still to enter
	from   delivery.Point   // the square before those
}

func newRoute(m delivery.Map) route {
	hydrophobia := func(p delivery.Point) int {
		if m.NextToWater(p) {
			return shoreCost
		}
		return 1
	}
	return route{finder: delivery.NewPathfinder(m), cost: hydrophobia}
}

func (r *route) plot(from, to delivery.Point) {
	r.from = from
	r.ahead, _ = r.finder.Path(r.ahead[:0], from, to, r.cost)
}

// follow brings the route up to date with where the robot has got to, or has been pushed.
func (r *route) follow(at delivery.Point) {
	switch {
	case at == r.from:
	case len(r.ahead) == 0:
		r.plot(at, r.from)
	case at == r.ahead[0]:
		r.ahead = r.ahead[1:]
	default:
		skipped := min(len(r.ahead), rejoinAfter)
		detour, _ := r.finder.Path(nil, at, r.ahead[skipped-1], r.cost)
		r.ahead = slices.Replace(r.ahead, 0, skipped, detour...)
	}
	r.from = at
}

func (r *route) next(at delivery.Point) (delivery.Direction, bool) {
	if len(r.ahead) == 0 {
		return 0, false
	}
	return at.Toward(r.ahead[0])
}
