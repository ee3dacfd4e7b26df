package dillard

import "github.com/robotalk/robotalk/runtime/delivery"

// appraiser compares packages by the walking that they take.
type appraiser struct {
	fromRobot, fromPile *delivery.Field
	hauls               map[haul]int // steps
}

type haul struct{ from, to delivery.Point }

// value is weight / steps, kept as a fraction so that it is exact, and steps may be 0.
type value struct{ weight, steps int64 }

func (v value) beats(other value) bool { return v.weight*other.steps > other.weight*v.steps }

func newAppraiser(m delivery.Map) appraiser {
	return appraiser{delivery.NewField(m), delivery.NewField(m), map[haul]int{}}
}

// mostValuable returns the known package with the most weight for each step to it and on to its destination.
// Straight lines flatter every package, so one that loses even by them needs no search.
func (a *appraiser) mostValuable(from delivery.Point, world *delivery.World) (best delivery.Parcel, found bool) {
	hope := func(p delivery.Parcel) value {
		if p.State != delivery.Lying || !world.Deliverable(p.Package) || !world.Reachable(p.At) {
			return value{0, 1}
		}
		return value{int64(p.Weight), int64(from.Manhattan(p.At) + p.At.Manhattan(p.Dest))}
	}
	bestValue := value{0, 1}
	for p := range world.Parcels() {
		if v := hope(p); v.beats(bestValue) {
			best, bestValue, found = p, v, true
		}
	}
	if !found {
		return best, false
	}
	a.fromRobot.Reset(from, nil)
	bestValue = a.measure(best)
	for p := range world.Parcels() {
		if !hope(p).beats(bestValue) {
			continue
		}
		if v := a.measure(p); v.beats(bestValue) {
			best, bestValue = p, v
		}
	}
	return best, true
}

func (a *appraiser) measure(p delivery.Parcel) value {
	steps, ok := a.hauls[haul{p.At, p.Dest}]
	if !ok {
		if a.fromPile.Origin() != p.At {
			a.fromPile.Reset(p.At, nil)
		}
		steps, _ = a.fromPile.Distance(p.Dest)
		a.hauls[haul{p.At, p.Dest}] = steps
	}
	approach, _ := a.fromRobot.Distance(p.At)
	return value{int64(p.Weight), int64(approach + steps)}
}

// nearestDestination returns the package of a load that has the least way to go.
func (a *appraiser) nearestDestination(from delivery.Point, load []delivery.Package) (delivery.Package, bool) {
	if len(load) == 0 {
		return delivery.Package{}, false
	}
	bound := make(map[delivery.Point]delivery.Package, len(load))
	for _, p := range load {
		bound[p.Dest] = p
	}
	a.fromRobot.Reset(from, nil)
	dest, _, ok := a.fromRobot.Nearest(func(p delivery.Point) bool { return bound[p].Weight > 0 })
	return bound[dest], ok
}
