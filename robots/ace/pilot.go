package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// Turns without getting nearer to the goal, after which the robot ...
const (
	goRoundAfter = 8  // looks for a way round its rivals
	giveUpAfter  = 30 // finds something else to do
)

const blockedCost = 40 // of a square to go round

// pilot knows the way to the goal from every square, so being pushed or stepping aside needs no new search.
type pilot struct {
	*situation
	field   *delivery.Field
	goal    delivery.Point
	nearest int // the least distance so far
	stuck   int // turns since then
}

func newPilot(s *situation) pilot { return pilot{situation: s, field: delivery.NewField(s.Map)} }

func (p *pilot) aim(goal delivery.Point) {
	if goal != p.goal {
		p.goal, p.stuck = goal, 0
		p.chart(nil)
	}
}

func (p *pilot) chart(cost delivery.Cost) {
	p.field.Reset(p.goal, cost)
	p.nearest = p.distance(p.At) + 1
}

func (p *pilot) distance(from delivery.Point) int { return p.budget.distance(p.field, from) }

// track notes whether the robot is getting anywhere. If not, it shuns its rivals' squares,
// and its own, so as to come from another side at a rival that stands on the goal.
func (p *pilot) track() {
	if distance := p.distance(p.At); distance < p.nearest || distance == 0 {
		p.nearest, p.stuck = distance, 0
		return
	}
	if p.stuck++; p.stuck != goRoundAfter {
		return
	}
	here := p.At
	p.chart(func(square delivery.Point) int {
		if square == here || p.rivalAt(square) {
			return blockedCost
		}
		return 1
	})
	p.nearest = min(p.nearest, p.distance(p.At)-blockedCost)
}

// leads reports, for each direction, whether it starts a best way to the goal.
func (p *pilot) leads() (leads [4]bool) {
	if p.At == p.goal {
		return leads
	}
	least := p.distance(p.At)
	for _, way := range delivery.Directions() {
		if distance, ok := p.field.Known(p.At.Step(way)); ok {
			least = min(least, distance)
		}
	}
	for _, way := range delivery.Directions() {
		distance, ok := p.field.Known(p.At.Step(way))
		leads[way] = ok && distance == least
	}
	return leads
}

// path is for show. It never searches, since watching must not change the budget, and so the game.
func (p *pilot) path() []delivery.Point {
	if _, ok := p.field.Known(p.At); !ok {
		return nil
	}
	path, _ := p.field.PathBack(nil, p.At)
	return path
}
