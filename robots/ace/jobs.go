package ace

import (
	"cmp"
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// How many packages are planned for at once. With rivals about, a long plan would not last.
var (
	jobsAlone       = 96
	jobsAmongRivals = 40
)

// candidate is a package that could be delivered.
type candidate struct {
	delivery.Parcel
	effort int64 // for each unit of its weight; only the order matters
}

// shortlist returns the packages most worth planning for, those carried first, and whether they are all that there are.
func (p *planner) shortlist() (chosen []candidate, complete bool) {
	limit := jobsAlone
	if len(p.rivals) > 0 {
		limit = jobsAmongRivals
	}
	carried, lying := shortlist{limit: limit * 2 / 3}, shortlist{limit: limit}
	searchLimit := p.budget.share(3)
	for parcel := range p.world.Parcels() {
		p.budget.spend(2)
		if !p.isOpen(parcel) {
			continue
		}
		if parcel.State == delivery.Carried {
			carried.offer(candidate{parcel, int64(p.chart.reach(parcel.Dest, searchLimit))})
			continue
		}
		p.chart.reach(parcel.Dest, searchLimit) // sharpens the estimate
		trip := p.chart.reach(parcel.At, searchLimit) + p.chart.estimate(parcel.At, parcel.Dest)
		lying.offer(candidate{parcel, p.effort(trip, parcel.Weight)})
	}
	chosen = append(carried.best(), lying.best()...)
	chosen = chosen[:min(len(chosen), limit)]
	return chosen, len(chosen) == carried.offered+lying.offered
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
	const precision = 1 << 36
	return int64(2*trip)*precision/int64(p.Capacity) + int64(2+trip/8)*precision/int64(weight)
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
		s.cutoff = s.best()[s.limit-1].effort
	}
}

func (s *shortlist) best() []candidate {
	slices.SortFunc(s.kept, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.effort, b.effort), cmp.Compare(a.ID, b.ID)) })
	s.kept = s.kept[:min(len(s.kept), s.limit)]
	return s.kept
}
