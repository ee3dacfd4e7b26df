package ace

import (
	"math"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Turns without getting nearer to the goal, after which the robot ...
const (
	goRoundAfter = 5  // looks for a way round its rivals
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

	goingRound bool
}

func newPilot(s *situation) pilot { return pilot{situation: s, field: s.scratch} }

func (p *pilot) aim(goal delivery.Point) {
	if goal != p.goal {
		p.goal, p.stuck = goal, 0
		p.chart(nil)
	} else if p.field.Origin() != goal { // the field has been borrowed
		p.chart(nil)
	}
}

func (p *pilot) chart(cost delivery.Cost) {
	if p.field = p.toErrand; cost != nil || p.field.Origin() != p.goal {
		p.field = p.scratch
		p.field.Reset(p.goal, cost)
	}
	p.nearest, p.goingRound = p.distance(p.At)+1, cost != nil
}

func (p *pilot) distance(from delivery.Point) int { return p.budget.distance(p.field, from) }

// track notes whether the robot is getting anywhere. If not, it looks for a way round.
func (p *pilot) track() {
	if distance := p.distance(p.At); distance < p.nearest || distance == 0 {
		p.nearest, p.stuck = distance, 0
	} else if p.stuck++; p.stuck == goRoundAfter && !p.goingRound {
		p.chart(p.roundabout)
	}
}

// roundabout shuns the rivals' squares, and those from which a rival cannot be pushed off the goal.
func (p *pilot) roundabout(square delivery.Point) int {
	if way, beside := square.Toward(p.goal); p.occupied(square) || beside && p.jammed(square, way) {
		return blockedCost
	}
	return 1
}

// leads reports, for each direction, whether it starts a best way to the goal.
func (p *pilot) leads() (leads [4]bool) {
	if p.At == p.goal {
		return leads
	}
	least := math.MaxInt
	for _, way := range delivery.Directions() {
		if !p.Map.At(p.At.Step(way)).Walkable() || p.goingRound && p.jammed(p.At, way) {
			continue
		}
		distance := p.distance(p.At.Step(way))
		if distance < least {
			least, leads = distance, [4]bool{}
		}
		leads[way] = distance == least
	}
	return leads
}

// path is for show. It never searches, since watching must not change the budget, and so the game.
func (p *pilot) path() []delivery.Point {
	if _, ok := p.field.Known(p.At); !ok || p.field.Origin() != p.goal {
		return nil
	}
	path, _ := p.field.PathBack(nil, p.At)
	return path
}
