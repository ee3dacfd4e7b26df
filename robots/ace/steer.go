package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// What is bad about a command, in tenths of a turn.
const (
	waitCost     = 10
	wrongWayCost = 20
	shoreCost    = 1  // with rivals about
	unseenBonus  = 2  // for passing over a base that it has not seen
	nearMissCost = 30 // a rival could step to where it could drown the robot
	exposedCost  = 90 // a rival is there already
	fatalCost    = 1000
)

// steer chooses between doing a chore on this square and the four moves, by the time that each loses and the risk that it runs.
func (r *robot) steer(chore delivery.Command) delivery.Command {
	r.pilot.track()
	stayRisk := r.risk(r.At)
	if r.menace(r.At) == 0 {
		stayRisk = fatalCost
	}
	best, leastCost := chore, stayRisk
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
		if r.jammed(way) {
			cost = r.jamCost(way, stayRisk)
		}
		if !leads[way] {
			cost += wrongWayCost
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
	case menace <= 1 && r.crowd(p) > 1:
		return shoreCost + exposedCost
	case menace == 0:
		return shoreCost + exposedCost/(1+r.pilot.stuck/2)
	case menace == 1:
		return shoreCost + nearMissCost/(1+r.pilot.stuck)
	default:
		return shoreCost
	}
}

// menace is the fewest steps that a rival needs to get to where it could push a robot at p into water.
// A rival at p itself does not count, since it would have been pushed on.
func (s *situation) menace(p delivery.Point) int {
	steps := 2 * delivery.MaxSide
	for _, way := range delivery.Directions() {
		behind := p.Step(way.Opposite())
		if s.Map.At(p.Step(way)) != delivery.Water || !s.Map.At(behind).Walkable() {
			continue
		}
		for _, rival := range s.rivals {
			if rival.At != p {
				steps = min(steps, rival.At.Manhattan(behind))
			}
		}
	}
	return steps
}

// crowd counts the rivals near p. With several, one can push another, and so reach further than it could alone.
func (s *situation) crowd(p delivery.Point) (rivals int) {
	const near = 3
	for _, rival := range s.rivals {
		if rival.At.Manhattan(p) <= near {
			rivals++
		}
	}
	return rivals
}

// jammed reports whether a move would push rivals against a wall, so that nobody moves.
func (s *situation) jammed(way delivery.Direction) bool {
	p := s.At.Step(way)
	for s.rivalAt(p) && s.Map.At(p) != delivery.Wall {
		p = p.Step(way)
	}
	return s.Map.At(p) == delivery.Wall
}

func (s *situation) rivalAt(p delivery.Point) bool {
	_, ok := s.world.RivalAt(p)
	return ok
}
