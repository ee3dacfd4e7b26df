package courier

import "github.com/robotalk/robotalk/runtime/delivery"

// place is where a package is. Those on one square form a ring, so that any is picked or dropped in constant time.
type place struct {
	square         int32  // its Map.Index plus 1 while it lies on the ground, otherwise 0
	next, previous number // on the ground
	holder         uint16 // the id of the robot that carries it, or 0
	slot           uint16 // in its holder's load
}

// AppendPile appends the packages that lie at p, a square of the map, from the first to arrive to the last.
func (g *Game) AppendPile(to []delivery.Package, p delivery.Point) []delivery.Package {
	first := g.square(p).pile
	for n := first; n != 0; {
		to = append(to, g.scenario.packages[n])
		if n = g.places[n].next; n == first {
			break
		}
	}
	return to
}

// HasPile reports whether any package lies at p, a square of the map.
func (g *Game) HasPile(p delivery.Point) bool { return g.square(p).pile != 0 }

// AppendLoad appends the packages that the robot in a seat carries.
func (g *Game) AppendLoad(to []delivery.Package, seat int) []delivery.Package {
	for _, n := range g.robots[seat].load {
		to = append(to, g.scenario.packages[n])
	}
	return to
}

func (g *Game) pick(r *robot, ids []int) {
	here := int32(g.terrain.Index(r.At) + 1)
	for _, id := range ids {
		n := g.scenario.numbers[id]
		weight := g.scenario.packages[n].Weight
		if g.places[n].square != here || r.Carrying+weight > g.scenario.config.Capacity {
			continue
		}
		g.lift(n, r.At)
		g.places[n] = place{holder: uint16(r.id), slot: uint16(len(r.load))}
		r.load = append(r.load, n)
		r.Carrying += weight
		r.report(delivery.Event{Kind: delivery.Picked, Package: id})
	}
}

func (g *Game) drop(r *robot, ids []int) {
	for _, id := range ids {
		if n := g.scenario.numbers[id]; int(g.places[n].holder) == r.id {
			g.release(r, n)
		}
	}
}

// release takes a package from a robot's load, whose last takes its slot, and delivers it or leaves it lying.
func (g *Game) release(r *robot, n number) {
	slot, last := g.places[n].slot, r.load[len(r.load)-1]
	r.load[slot], g.places[last].slot = last, slot
	r.load = r.load[:len(r.load)-1]

	p := &g.scenario.packages[n]
	r.Carrying -= p.Weight
	r.report(delivery.Event{Kind: delivery.Dropped, Package: p.ID})
	if p.Dest != r.At {
		g.lay(n, r.At)
		return
	}
	g.places[n] = place{}
	r.Score += int64(p.Weight)
	r.Delivered++
	g.left--
	g.lastDelivery = g.turn
}

// lay adds a package to the end of the pile at p.
func (g *Game) lay(n number, p delivery.Point) {
	g.places[n] = place{square: int32(g.terrain.Index(p) + 1), next: n, previous: n}
	first := g.square(p).pile
	if first == 0 {
		g.square(p).pile = n
		return
	}
	last := g.places[first].previous
	g.places[n].next, g.places[n].previous = first, last
	g.places[last].next, g.places[first].previous = n, n
}

// lift takes a package out of the pile at p.
func (g *Game) lift(n number, p delivery.Point) {
	next, previous := g.places[n].next, g.places[n].previous
	g.places[previous].next, g.places[next].previous = next, previous
	if square := g.square(p); next == n {
		square.pile = 0
	} else if square.pile == n {
		square.pile = next
	}
}
