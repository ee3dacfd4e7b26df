package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// What is bad about a command, in tenths of a turn.
const (
	waitCost     = 10
	wrongWayCost = 20
	shoreCost    = 1  // with rivals about
	unseenBonus  = 2  // for passing over a base that it has not seen
	wakingCost   = 3  // a rival that stands still may get pushed to where it blocks the way
	nearMissCost = 30 // a rival could step to where it could drown the robot
	exposedCost  = 90 // a rival is there already
	fatalCost    = 1000
)

// steer does a chore on this square unless that would be fatal. Otherwise it chooses between waiting
// and the four moves, by the time that each loses and the risk that it runs.
func (r *robot) steer(chore delivery.Command) delivery.Command {
	r.pilot.track()
	stayRisk := r.risk(r.At)
	if r.menace(r.At) == 0 {
		stayRisk = fatalCost
	}
	best, leastCost := chore, stayRisk
	if len(chore.Packages) > 0 && stayRisk != fatalCost {
		return chore.WithBid(r.bid()) // to leave and come back would be no safer
	}
	if r.At != r.pilot.goal {
		leastCost += waitCost
	}
	leads := r.pilot.leads()
	for _, way := range delivery.Directions() {
		to := r.At.Step(way)
		if !r.Map.At(to).Walkable() {
			continue
		}
		cost := r.risk(to)
		if r.jammed(r.At, way) {
			cost = r.jamCost(way, stayRisk)
		}
		if !leads[way] {
			cost += wrongWayCost
		}
		if rival, ok := r.rivalOn(to); ok && rival.dozing() {
			cost += wakingCost
		}
		if r.scout.isUnseen(to) {
			cost -= unseenBonus
		}
		if cost < leastCost {
			best, leastCost = delivery.Move(way), cost
		}
	}
	return best.WithBid(r.bid())
}

// jamCost is the cost of a push that moves nobody. It keeps the rival from moving out of the way, so it is worse
// than waiting, unless that rival was about to drown the robot.
func (r *robot) jamCost(way delivery.Direction, stayRisk int) int {
	if stayRisk == fatalCost && r.Map.At(r.At.Step(way.Opposite())) == delivery.Water {
		return 2 * exposedCost
	}
	return stayRisk + 2*waitCost
}

// risk is the cost of ending the turn at p. The longer the robot has been held up, the more it dares.
func (r *robot) risk(p delivery.Point) int {
	if len(r.rivals) == 0 || !r.Map.NextToWater(p) {
		return 0
	}
	switch menace := r.menace(p); {
	case menace <= 1 && r.crowded(p):
		return shoreCost + exposedCost
	case menace == 0:
		return shoreCost + exposedCost/(1+r.pilot.stuck/2)
	case menace == 1:
		return shoreCost + nearMissCost/(1+r.pilot.stuck)
	default:
		return shoreCost
	}
}
