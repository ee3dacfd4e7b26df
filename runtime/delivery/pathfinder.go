package delivery

import "slices"

// Pathfinder finds cheapest paths with A*. It takes four bytes a square, and reuses them from search to search.
// To ask about many squares from one, a [Field] is quicker.
type Pathfinder struct {
	best     distances
	frontier heap
}

// NewPathfinder returns a Pathfinder for m.
func NewPathfinder(m Map) *Pathfinder { return &Pathfinder{best: newDistances(m)} }

// Path appends to path the squares to enter on a cheapest way from one square to another, and reports whether there is one.
func (f *Pathfinder) Path(path []Point, from, to Point, cost Cost) ([]Point, bool) {
	if !f.search(from, to, cost) {
		return path, false
	}
	start := len(path)
	path = f.best.trace(append(path, to), to)
	path = path[:len(path)-1] // without from
	slices.Reverse(path[start:])
	return path, true
}

func (f *Pathfinder) search(from, to Point, cost Cost) bool {
	m := f.best.terrain
	if !m.At(from).Walkable() || !m.At(to).Walkable() {
		return false
	}
	f.best.forget()
	f.frontier = f.frontier[:0]
	f.reach(from, to, 0)
	for len(f.frontier) > 0 {
		e := f.frontier.pop()
		p := e.point()
		if p == to {
			return true
		}
		spent, _ := f.best.get(p)
		if e.priority() > spent+p.Manhattan(to) {
			continue // a cheaper way here has been searched already
		}
		for _, way := range Directions() {
			next := p.Step(way)
			best, seen := f.best.get(next)
			if seen && best <= spent+1 || !m.At(next).Walkable() {
				continue
			}
			if price := cost.of(next); price > 0 && (!seen || spent+price < best) {
				f.reach(next, to, spent+price)
			}
		}
	}
	return false
}

// reach queues p. Of equal promises the one nearest the goal goes first, which crosses open ground in a line.
func (f *Pathfinder) reach(p, goal Point, spent int) {
	f.best.set(f.best.terrain.Index(p), spent)
	left := p.Manhattan(goal)
	f.frontier.push(newEntry(spent+left, left, p))
}
