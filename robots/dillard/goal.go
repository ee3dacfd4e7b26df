package dillard

import (
	"strconv"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Knowing of packages, it still goes to a random base one time in this many.
const whimOdds = 5

type errand uint8

const (
	none errand = iota
	explore
	fetch
	deliver
)

// goal is where the robot is going, and why. It is kept until it is reached or makes no more sense.
type goal struct {
	errand errand
	at     delivery.Point
	parcel delivery.Package // to fetch or deliver
	held   int              // how many packages the robot carried when it chose
	note   string
}

func (r *robot) goalIsStale() bool {
	if len(r.Load) != r.goal.held {
		return true
	}
	parcel, _ := r.world.Parcel(r.goal.parcel.ID)
	switch r.goal.errand {
	case explore:
		return r.At == r.goal.at
	case fetch:
		return parcel.State != delivery.Lying || parcel.At != r.goal.at
	case deliver:
		return parcel.State != delivery.Carried || parcel.Carrier != r.ID
	default:
		return true
	}
}

func (r *robot) chooseGoal() {
	r.goal = r.nextGoal()
	r.goal.held = len(r.Load)
	r.route.plot(r.At, r.goal.at)
}

func (r *robot) nextGoal() goal {
	if p, ok := r.values.nearestDestination(r.At, r.Load); ok {
		return goal{errand: deliver, at: p.Dest, parcel: p, note: "delivering " + strconv.Itoa(p.ID)}
	}
	if len(r.bases) == 0 || r.random.IntN(whimOdds) > 0 {
		if p, ok := r.values.mostValuable(r.At, &r.world); ok {
			return goal{errand: fetch, at: p.At, parcel: p.Package, note: "fetching " + strconv.Itoa(p.ID)}
		}
	}
	if len(r.bases) == 0 {
		return goal{}
	}
	base := r.bases[r.random.IntN(len(r.bases))]
	return goal{errand: explore, at: r.Map.Point(int(base)), note: "visiting a base"}
}

func (r *robot) findBases() {
	for i := range r.Map.Size() {
		if p := r.Map.Point(i); r.Map.At(p) == delivery.Base && r.world.Reachable(p) {
			r.bases = append(r.bases, int32(i))
		}
	}
}
