package ace

import "github.com/robotalk/robotalk/runtime/delivery"

const (
	longestShove   = 16 // how many pushes it will spend on drowning a rival
	dangerousShove = 3  // and how near to being drowned itself it starts to pay for an escape
	longestChase   = 60 // how far it goes to rob one
)

// attack pushes a rival towards water. A robot that is pushed before it moves loses its turn,
// so one that is outbid every turn can be marched straight in. It spills its load on the way.
func (r *robot) attack() (delivery.Command, bool) {
	best, fewest := delivery.Command{}, longestShove+1
	for _, way := range delivery.Directions() {
		to := r.At.Step(way)
		rival, ok := r.rivalOn(to)
		if !ok || rival.dozing() || !r.purse.dares(rival) || r.risk(to) > shoreCost+nearMissCost {
			continue
		}
		if pushes := r.pushesToDrown(to, way); pushes < fewest {
			best, fewest = delivery.Move(way), pushes
		}
	}
	if fewest > longestShove {
		return best, false
	}
	r.note = "drowning a rival"
	bid := r.bid()
	if fewest == 1 {
		bid = max(bid, r.purse.killingBid())
	}
	return best.WithBid(bid), true
}

// pushesToDrown counts the pushes that take a robot at p into water. More than longestShove stands for too many.
func (s *situation) pushesToDrown(p delivery.Point, way delivery.Direction) int {
	for pushes := 1; pushes <= longestShove; pushes++ {
		p = p.Step(way)
		if tile := s.Map.At(p); tile == delivery.Water {
			return pushes
		} else if tile == delivery.Wall {
			break
		}
	}
	return longestShove + 1
}

// prey returns where to find the nearest rival with a load: each push knocks a package out of its hands.
func (r *robot) prey() (at delivery.Point, found bool) {
	nearest := longestChase
	for _, rival := range r.rivals {
		distance := r.At.Manhattan(rival.At)
		if distance == 0 || distance >= nearest || !r.world.Reachable(rival.At) || !r.purse.dares(rival) || r.planner.shuns(rival.At) {
			continue
		}
		for range r.world.LoadOf(rival.ID) {
			at, found, nearest = rival.At, true, distance
			break
		}
	}
	return at, found && r.budget > 0
}

// bid is what it is worth paying to go first this turn.
func (r *robot) bid() int {
	if menace := r.menace(r.At); menace == 0 || menace == 1 && r.crowded(r.At) {
		return r.purse.lifeBid()
	}
	bid := lastBid
	for _, way := range delivery.Directions() {
		switch rival, ok := r.rivalOn(r.At.Step(way)); {
		case !ok || rival.dozing() && r.purse.bruises == 0 && r.purse.beaten == 0: // else it may be pushing the robot against a wall
		case r.pushesToDrown(r.At, way.Opposite()) <= dangerousShove:
			bid = max(bid, r.purse.escapeBid())
		default:
			bid = max(bid, r.purse.edgeBid())
		}
	}
	return bid
}
