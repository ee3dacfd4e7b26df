package ace

import (
	"cmp"
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// How many packages are planned for at once.
const (
	jobsAtLeisure   = 96
	jobsInAHurry    = 40 // a longer plan would not last
	carriedInAHurry = 30 // of those
)

const (
	effortUnit    = 1 << 36 // to a turn
	workPerParcel = 4
)

// candidate is a package that could be delivered.
type candidate struct {
	delivery.Parcel
	effort int64 // the less, the more promising
}

// shortlist returns the packages most worth planning for, those carried first. It also reports whether to hurry:
// whether the robot must pick and choose, because there are rivals, or more packages than it can plan or pay for.
func (p *planner) shortlist() (chosen []candidate, hurried bool) {
	carried, lying := shortlist{limit: jobsAtLeisure}, shortlist{limit: jobsAtLeisure}
	searchLimit, turns := p.budget.share(3), int64(0)
	for parcel := range p.world.Parcels() {
		p.budget.spend(workPerParcel)
		if !p.isOpen(parcel) {
			continue
		}
		toDest := p.chart.reach(parcel.Dest, searchLimit) // which also sharpens the estimate below
		if parcel.State == delivery.Carried {
			carried.offer(candidate{parcel, int64(1+toDest) * effortUnit / int64(parcel.Weight)})
			continue
		}
		effort := p.effort(p.chart.reach(parcel.At, searchLimit)+p.chart.estimate(parcel.At, parcel.Dest), parcel.Weight)
		lying.offer(candidate{parcel, effort})
		turns += effort * int64(parcel.Weight) / effortUnit
	}
	hurried = len(p.rivals) > 0 || carried.offered+lying.offered > jobsAtLeisure || p.scout.extrapolate(turns) > int64(p.Money)
	if !hurried {
		return append(carried.best(jobsAtLeisure), lying.best(jobsAtLeisure)...), false
	}
	chosen = carried.best(carriedInAHurry)
	return append(chosen, lying.best(jobsInAHurry-len(chosen))...), true
}

// isOpen reports whether a package is one that the robot could deliver.
func (p *planner) isOpen(parcel delivery.Parcel) bool {
	lying := parcel.State == delivery.Lying && p.world.Reachable(parcel.At) && !p.shuns(parcel.At)
	return (lying || p.holds(parcel)) && p.world.Deliverable(parcel.Package) && !p.shuns(parcel.Dest)
}

func (s *situation) holds(parcel delivery.Parcel) bool {
	return parcel.State == delivery.Carried && parcel.Carrier == s.ID
}

// effort estimates the turns that a package takes for each unit of weight:
// its share of a round trip with a full load, and a stop and a detour of its own.
func (p *planner) effort(trip, weight int) int64 {
	return int64(2*trip)*effortUnit/int64(p.Capacity) + int64(2+trip/8)*effortUnit/int64(weight)
}

// shortlist keeps the candidates of least effort.
type shortlist struct {
	limit, offered int
	kept           []candidate
	cutoff         int64 // once known, the effort that a candidate must beat
}

func (s *shortlist) offer(c candidate) {
	s.offered++
	if s.cutoff > 0 && c.effort >= s.cutoff {
		return
	}
	if s.kept = append(s.kept, c); len(s.kept) == 2*s.limit {
		s.cutoff = s.best(s.limit)[s.limit-1].effort
	}
}

func (s *shortlist) best(count int) []candidate {
	slices.SortFunc(s.kept, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.effort, b.effort), cmp.Compare(a.ID, b.ID)) })
	s.kept = s.kept[:min(len(s.kept), count)]
	return s.kept
}
