package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// What a look at a base is worth, in hundredths of the trip that the robot is about to make.
const (
	worthOfLooking  = 5   // however bare the bases have been
	worthOfKnowing  = 10  // even with a full load
	worthOfChoosing = 35  // with empty hands, for a better choice of packages
	worthOfFilling  = 100 // times the share of the capacity that the trip would leave unused
)

const (
	basesWeighed = 6  // the nearest ones, as detours
	patrolPause  = 25 // the fewest turns from one round of the bases to the next
)

// scout knows which bases the robot has yet to see, and when it pays to go and look.
type scout struct {
	*situation
	unseen           []bool // by Map.Index
	left             int    // how many are
	visited, stocked int    // bases, and those of them that held something
	target           delivery.Point
	toErrand         *delivery.Field
	weighed          errand // the last that detours were weighed for
	strayed          int    // turns of detour since the last delivery
	resting          int    // the turn before which no new round of the bases starts
}

func newScout(s *situation) scout {
	fresh := scout{situation: s, unseen: make([]bool, s.Map.Size()), toErrand: delivery.NewField(s.Map)}
	fresh.forget()
	return fresh
}

func (s *scout) forget() {
	s.budget.spend(s.Map.Size() / 4)
	for y := 1; y <= s.Map.Height(); y++ {
		for x, tile := range []byte(s.Map.Row(y)) {
			if p := (delivery.Point{X: x + 1, Y: y}); delivery.Tile(tile) == delivery.Base && s.world.Reachable(p) && !s.isUnseen(p) {
				s.mark(p)
			}
		}
	}
}

func (s *scout) isUnseen(p delivery.Point) bool { return s.Map.Contains(p) && s.unseen[s.Map.Index(p)] }

func (s *scout) mark(p delivery.Point) {
	if s.world.Reachable(p) && !s.isUnseen(p) {
		s.unseen[s.Map.Index(p)] = true
		s.left++
	}
}

// skip counts p as seen.
func (s *scout) skip(p delivery.Point) {
	if s.isUnseen(p) {
		s.unseen[s.Map.Index(p)] = false
		s.left--
	}
	if p == s.target {
		s.target, s.weighed = delivery.Point{}, errand{}
	}
}

func (s *scout) observe() {
	for parcel := range s.world.News() {
		if parcel.State == delivery.Lying && !parcel.Seen() {
			s.mark(parcel.At)
		}
	}
	if s.isUnseen(s.At) {
		s.visited++
		for _, p := range s.Here {
			if s.world.Deliverable(p) {
				s.stocked++
				break
			}
		}
	}
	s.skip(s.At)
}

// extrapolate scales an amount found at the bases seen so far up to all the bases.
func (s *scout) extrapolate(amount int64) int64 {
	return amount + amount/int64(max(s.visited, 1))*int64(s.left)
}

func (s *scout) delivered() { s.strayed = 0 }

// explore returns the nearest square that is unseen.
func (s *scout) explore() (delivery.Point, bool) {
	if s.target == (delivery.Point{}) && s.left > 0 {
		s.around.Reset(s.At, nil)
		s.target, _, _ = s.around.Nearest(s.isUnseen)
		s.budget.spend(s.around.Searched())
		if s.target == (delivery.Point{}) {
			clear(s.unseen) // the server has put the robot on other land
			s.left = 0
		}
	}
	return s.target, s.target != delivery.Point{}
}

// patrol starts a new round when everything has been seen: some servers add packages,
// and a package that a rival put down may not have been delivered.
func (s *scout) patrol() delivery.Point {
	if s.Turn >= s.resting && s.budget > 0 {
		s.resting = s.Turn + patrolPause
		s.forget()
		for parcel := range s.world.Parcels() {
			if parcel.State == delivery.Unsure {
				s.mark(parcel.At)
			}
		}
		s.skip(s.At)
	}
	if target, ok := s.explore(); ok {
		return target
	}
	return s.At
}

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
	if s.toErrand.Origin() != next.at {
		s.toErrand.Reset(next.at, nil)
	}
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
