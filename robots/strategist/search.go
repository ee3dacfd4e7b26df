package strategist

import "github.com/robotalk/robotalk/runtime"

// search decides where to look next. It values a plan as the items that it should find, less the worth of its turns.
// A plan is two looks: the second is rated for every square at once, and the first only where the robot can get to.
type search struct {
	window
	turnCost amount // the items that a turn should bring if it were spent on something else
	itemGain amount // an item, less the move and the take
}

// hopeless is the value of a look that cannot find anything.
const hopeless = -1000 * one

// best returns the first action of the best plan, unless no look nearby could find anything.
func (s *search) best(c *chart, cs clues, heading runtime.Direction, danger [2]amount) (runtime.Action, bool) {
	s.fill(c, cs)
	s.turnCost = dearestTurn.times(c.density()).over(c.density() + halfDensity)
	s.itemGain = one - 2*s.turnCost
	s.rateSecondLooks()

	here := s.index(c.at)
	distance, best := s.bestMove(here, heading)
	action := runtime.Move(distance)
	ahead, aside := danger[axisOf(heading)], danger[axisOf(heading).across()]
	best -= 2 * ahead                            // each plan pays for the turns that it keeps the robot in its row and in its column
	_, detour := s.bestMove(here, (heading+1)%4) // a turn may also be made in order to move
	for _, way := range [...]runtime.Direction{(heading + 1) % 4, (heading + 3) % 4, opposite(heading)} {
		value, items := s.look(here, way)
		if way == opposite(heading) {
			value -= 3*ahead + aside
		} else {
			value = max(value, detour-s.turnCost+s.itemGain.times(items)) - ahead - 3*aside
		}
		if value > best {
			action, best = runtime.Turn(way), value
		}
	}
	return action, best > hopeless/2
}

// bestMove returns how far to move, forward or back, in order to look to one side from there.
func (s *search) bestMove(from int, heading runtime.Direction) (distance int, best amount) {
	best = hopeless
	for _, sign := range [...]int{1, -1} {
		step := sign * s.step(heading)
		for i, n := from+step, sign; s.spots[i].passable; i, n = i+step, n+sign {
			right, _ := s.look(i, (heading+1)%4)
			left, _ := s.look(i, (heading+3)%4)
			value := max(left, right) + s.spots[i].scent - s.turnCost
			if chance := s.spots[i].chance; chance > worthTaking {
				value += blindFind.times(chance)
			}
			if value > best {
				distance, best = n, value
			}
		}
	}
	return distance, best
}

// look values turning to face one way, taking every item on that line, and then making the best second look.
// It also returns how many items the line should hold.
func (s *search) look(from int, heading runtime.Direction) (value, items amount) {
	step, along := s.step(heading), axisOf(heading)
	onward := s.spots[from].onward[along]
	for i := from + step; s.spots[i].open; i += step {
		spot := &s.spots[i]
		items += spot.chance
		onward += spot.chance.times(spot.onward[along] + spot.scent - onward) // the robot ends up at the last item
	}
	if items == 0 {
		return hopeless, 0
	}
	return s.itemGain.times(items) - s.turnCost + secondLook.times(onward), items
}

// rateSecondLooks fills in scent, glance and onward.
func (s *search) rateSecondLooks() {
	width := s.size.column
	for i := width + 1; i < len(s.spots)-width-1; i++ {
		s.spots[i].scent = sniff.times(s.spots[i-width-1].unsmelt + s.spots[i-width+1].unsmelt +
			s.spots[i+width-1].unsmelt + s.spots[i+width+1].unsmelt)
	}
	s.eachStretch(s.rateGlances)
	s.eachStretch(s.rateOnward)
}

// stretch is a run of open spots in a row or a column, from first up to but not including end.
type stretch struct {
	first, end, step int
	along            axis
}

func (s *search) eachStretch(visit func(stretch)) {
	width := s.size.column
	for i := width; i < len(s.spots)-width; i++ {
		if !s.spots[i].open {
			continue
		}
		for along, step := range [...]int{northSouth: width, eastWest: 1} {
			if !s.spots[i-step].open {
				end := i
				for s.spots[end].open {
					end += step
				}
				visit(stretch{i, end, step, axis(along)})
			}
		}
	}
}

func (s *search) rateGlances(line stretch) {
	var before, after amount
	for i := line.first; i < line.end; i += line.step {
		after += s.spots[i].chance
	}
	for i := line.first; i < line.end; i += line.step {
		spot := &s.spots[i]
		after -= spot.chance
		spot.glance[line.along] = s.itemGain.times(max(before, after)+otherSide.times(min(before, after))) - s.turnCost
		before += spot.chance
	}
}

func (s *search) rateOnward(line stretch) {
	elsewhere := hopeless
	for i := line.first; i < line.end; i += line.step {
		elsewhere = max(elsewhere, s.spots[i].glance[line.along.across()]+s.spots[i].scent)
	}
	for i := line.first; i < line.end; i += line.step {
		s.spots[i].onward[line.along] = max(s.spots[i].glance[line.along.across()], elsewhere-s.turnCost)
	}
}
