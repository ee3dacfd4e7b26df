package ace

import "github.com/robotalk/robotalk/runtime/delivery"

const (
	leastSearch     = 2000   // squares that are searched from a place even on an empty budget
	mostLegsCharted = 50_000 // beyond this the chart is wiped, to bound its memory
	stretchUnit     = 64
)

// chart knows the distances between places. They are exact as far as the budget reaches, and estimated beyond.
type chart struct {
	*situation
	legs map[leg]int32
	// Sums over the distances measured, whose ratio says how much longer than straight lines the map's paths are.
	walked, straight int
}

// leg is two squares by Map.Index, the lesser first.
type leg [2]int32

func newChart(s *situation) chart {
	return chart{situation: s, legs: map[leg]int32{}}
}

func (c *chart) leg(a, b delivery.Point) leg {
	i, j := int32(c.Map.Index(a)), int32(c.Map.Index(b))
	return leg{min(i, j), max(i, j)}
}

// reach returns the distance from the robot to p, searching up to limit squares for it.
func (c *chart) reach(p delivery.Point, limit int) int {
	if distance, ok := c.budget.search(c.fromHere(), p, max(limit, leastSearch)); ok {
		return distance
	}
	return c.stretch(c.At.Manhattan(p))
}

func (c *chart) stretch(straight int) int {
	return straight * ((c.walked + 1) * stretchUnit / (c.straight + 1)) / stretchUnit
}

// estimate guesses a distance without searching. What is known of the ends' distances from the robot bounds it.
func (c *chart) estimate(a, b delivery.Point) int {
	guess := c.stretch(a.Manhattan(b))
	toA, knowsA := c.fromHere().Known(a)
	toB, knowsB := c.fromHere().Known(b)
	if !knowsA || !knowsB {
		return guess
	}
	return min(max(guess, toA-toB, toB-toA), toA+toB)
}

// cover charts every leg between the places.
func (c *chart) cover(places []delivery.Point) {
	if len(c.legs) > mostLegsCharted {
		clear(c.legs)
	}
	var fresh []delivery.Point
	for _, p := range places {
		if _, ok := c.legs[c.leg(p, p)]; !ok {
			fresh = append(fresh, p)
		}
	}
	// One search from a fresh place gives its legs to all the others, so those go first.
	limit := max(c.budget.share(2*len(fresh)+8), leastSearch)
	for _, p := range append(fresh, places...) {
		c.survey(p, places, limit)
	}
}

func (c *chart) survey(from delivery.Point, places []delivery.Point, limit int) {
	searching := false
	c.budget.spend(2 * len(places))
	for _, to := range places {
		leg := c.leg(from, to)
		if _, ok := c.legs[leg]; ok {
			continue
		}
		if !searching {
			c.scratch.Reset(from, nil)
			searching = true
		}
		distance, exact := c.budget.search(c.scratch, to, limit)
		if exact {
			c.walked, c.straight = c.walked+distance, c.straight+from.Manhattan(to)
		} else {
			_, radius, _ := c.scratch.Next()
			distance = max(c.estimate(from, to), radius)
		}
		c.legs[leg] = int32(distance)
	}
}

// distance returns a leg that has been covered.
func (c *chart) distance(a, b delivery.Point) int { return int(c.legs[c.leg(a, b)]) }
