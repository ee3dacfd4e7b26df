package ace

import "github.com/robotalk/robotalk/runtime/delivery"

const patrolPause = 25 // the fewest turns from one round of the bases to the next

// scout knows which bases the robot has yet to see, and when it pays to go and look.
type scout struct {
	*situation
	unseen           []bool // by Map.Index
	left             int    // how many squares are unseen
	visited, stocked int    // bases, and those of them that held something
	target           delivery.Point
	weighed          errand // the last that detours were weighed for
	strayed          int    // turns of detour since the last delivery
	resting          int    // the turn before which no new round of the bases starts
}

func newScout(s *situation) scout {
	fresh := scout{situation: s, unseen: make([]bool, s.Map.Size())}
	fresh.forget()
	return fresh
}

// forget counts every base as unseen.
func (s *scout) forget() {
	s.budget.spend(s.Map.Size() / 4)
	for y := 1; y <= s.Map.Height(); y++ {
		for x, tile := range []byte(s.Map.Row(y)) {
			if delivery.Tile(tile) == delivery.Base {
				s.mark(delivery.Point{X: x + 1, Y: y})
			}
		}
	}
}

func (s *scout) isUnseen(p delivery.Point) bool { return s.Map.Contains(p) && s.unseen[s.Map.Index(p)] }

// mark counts p as unseen, if it can be reached.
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

// observe notes this square, and those where a rival has spilled a package that the robot has never seen.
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
