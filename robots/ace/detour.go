package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// What a look at a base is worth, in hundredths of the trip that the robot is about to make.
const (
	worthOfLooking  = 5   // however bare the bases have been
	worthOfKnowing  = 10  // even with a full load
	worthOfChoosing = 35  // with empty hands, for a better choice of packages
	worthOfFilling  = 100 // times the share of the capacity that the trip would leave unused
)

const basesWeighed = 6 // the nearest ones

// detour returns a base that is worth a look before the next errand.
func (s *scout) detour(next errand, plan *planner) (delivery.Point, bool) {
	if next.at != s.weighed.at || next.pick != s.weighed.pick {
		s.target, s.weighed = delivery.Point{}, next
		if s.left > 0 && s.budget > 0 {
			s.weigh(next, plan)
		}
	}
	return s.target, s.target != delivery.Point{}
}

// weigh targets the near base, if any, where what a look may gain most outweighs the turns that it may waste.
func (s *scout) weigh(next errand, plan *planner) {
	const whole = 100
	odds := whole * (s.stocked + 1) / (s.visited + 2) // that a base holds something
	trip := plan.trip
	fetching := next.pick && len(s.Load) == 0 && next.at != s.At
	if !plan.hurried { // nothing is lost by leaving the bases till last, and they may all be bare
		odds = max(0, 2*odds-whole)
	}
	worth := worthOfLooking + (worthOfKnowing+int(int64(worthOfFilling)*int64(trip.room)/int64(s.Capacity)))*odds/whole
	if fetching {
		worth += worthOfChoosing * odds / whole
	}
	allowance := min(trip.turns*worth/whole-s.strayed, s.Money-trip.turns)
	direct := s.budget.distance(s.toErrand, s.At)

	s.around.Reset(s.At, nil)
	bestGain, bestDetour := -1, 0
	for found := 0; found < min(basesWeighed, s.left); {
		p, distance, ok := s.around.Next()
		if !ok || distance > direct+allowance {
			break
		}
		if !s.isUnseen(p) {
			continue
		}
		found++
		detour := distance + s.budget.distance(s.toErrand, p) - direct
		waste := detour
		if fetching && s.Map.At(p) == delivery.Base { // if it is stocked, it takes the errand's place
			waste = (odds*(distance-direct) + (whole-odds)*detour) / whole
		}
		if gain := allowance - waste; gain >= 0 && gain > bestGain {
			s.target, bestGain, bestDetour = p, gain, detour
		}
	}
	s.strayed += bestDetour
	s.budget.spend(s.around.Searched())
}
