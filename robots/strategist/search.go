package strategist

import "github.com/robotalk/robotalk/runtime"

// search decides where to look next. Every item seen costs the same move and take, so all that sets one plan
// above another is how many items its other turns bring into sight. There are three ways to spend such a turn:
//
//   - A turn shows the line to one side.
//   - A move back shows the squares crossed, since the robot then faces them, and brings new smells.
//   - A move forward only brings new smells. Like a move back, it also brings a new line within one turn.
//
// The search tries every plan of three such turns. Later ones count for less, as rivals may get there first.
type search struct{ window }

// best returns the first action of the best plan, and what that plan should find: 0 if none could find anything.
// Danger is, by axis, the cost of each turn that a plan keeps the robot in its line.
func (s *search) best(c *chart, cs clues, heading runtime.Direction, danger [2]amount) (action runtime.Action, finds amount) {
	s.fill(c, cs)
	here := s.index(c.at)
	ahead, aside := danger[axisOf(heading)], danger[axisOf(heading).across()]

	var best amount
	consider := func(candidate runtime.Action, value, cost amount) {
		if value > 0 && (finds == 0 || value-cost > best) {
			action, best = candidate, value-cost
		}
		finds = max(finds, value)
	}
	distance, value := s.bestMove(here, heading, s.twoFrom)
	consider(runtime.Move(distance), value, 2*ahead)
	consider(runtime.Turn(left(heading)), s.threeByTurning(here, left(heading)), ahead+2*aside)
	consider(runtime.Turn(right(heading)), s.threeByTurning(here, right(heading)), ahead+2*aside)
	consider(runtime.Turn(opposite(heading)), aboutTurn.times(s.threeByTurning(here, opposite(heading))), 3*ahead+aside)
	return action, finds
}

// A sequel values the rest of a plan, for a robot that stands on a spot and faces along an axis.
type sequel func(at int, facing axis) amount

// oneFrom values the last turn of a plan, which is to whichever side shows more.
func (s *search) oneFrom(at int, facing axis) amount {
	view, sides := &s.spots[at].view, facing.across().headings()
	return max(view[sides[0]], view[sides[1]]) + otherSide.times(min(view[sides[0]], view[sides[1]]))
}

// twoFrom values the last two turns of a plan, of which the first is to one side.
func (s *search) twoFrom(at int, facing axis) (best amount) {
	for _, way := range facing.across().headings() {
		byMoving := backLater.times(s.spots[at].view[opposite(way)])
		best = max(best, s.look(at, way, byMoving, s.oneFrom))
	}
	return best
}

// threeByTurning values a whole plan that starts by turning to face one way.
func (s *search) threeByTurning(at int, way runtime.Direction) amount {
	_, byMoving := s.bestMove(at, way, s.oneFrom)
	return s.look(at, way, afterMove.times(byMoving), s.twoFrom)
}

// look values facing one way and taking every item on that line. From where that leaves the robot,
// the plan goes on with next or with a move, whichever is worth more.
func (s *search) look(from int, way runtime.Direction, byMoving amount, next sequel) amount {
	step, along := s.step(way), axisOf(way)
	rest := max(byMoving, next(from, along))
	for i := from + step; s.spots[i].open; i += step {
		if spot := &s.spots[i]; spot.chance > 0 {
			rest += spot.chance.times(max(byMoving, next(i, along)) - rest) // it ends at the last item
		}
	}
	return s.spots[from].view[way] + later.times(rest)
}

// bestMove returns how far to move, forward or back, and the value of that move followed by next.
func (s *search) bestMove(from int, heading runtime.Direction, next sequel) (distance int, best amount) {
	for _, sign := range [...]int{1, -1} {
		step := sign * s.step(heading)
		var crossed, afterItem amount // the items brought into sight, and the value of going on from the last one taken
		empty := one                  // the chance that there is none
		for i, n := from+step, sign; s.spots[i].passable; i, n = i+step, n+sign {
			spot, rest := &s.spots[i], next(i, axisOf(heading))
			value := crossed + spot.scent + later.times(afterItem+empty.times(rest))
			if value > best {
				distance, best = n, value
			}
			if sign < 0 {
				last := empty.times(spot.chance)
				crossed, afterItem, empty = crossed+spot.chance, afterItem+last.times(rest), empty-last
			}
		}
	}
	return distance, best
}
