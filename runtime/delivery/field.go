package delivery

// Field holds the distances from one square, its origin, to all others: the costs of the cheapest paths.
// It searches only as far as it is asked, so questions about near squares are quick on any map.
// A Field takes four bytes a square. Make one, and Reset it for each new origin.
type Field struct {
	known    distances
	origin   Point
	cost     Cost
	frontier heap // with a nil cost it is sorted already, and used as a queue from head on
	head     int
	searched int
}

// NewField returns a Field for m. Until Reset, it reaches nothing.
func NewField(m Map) *Field { return &Field{known: newDistances(m)} }

// Reset starts afresh from origin, in constant time. If origin is not walkable, nothing is reached.
func (f *Field) Reset(origin Point, cost Cost) {
	f.known.forget()
	f.origin, f.cost, f.frontier, f.head, f.searched = origin, cost, f.frontier[:0], 0, 0
	if m := f.known.terrain; m.At(origin).Walkable() {
		f.known.set(m.Index(origin), 0)
		f.frontier.push(newEntry(0, 0, origin))
	}
}

// Origin is the square given to Reset.
func (f *Field) Origin() Point { return f.origin }

// Distance returns the distance from the origin to p, and whether p can be reached.
func (f *Field) Distance(p Point) (int, bool) {
	for more := f.known.terrain.At(p).Walkable(); more; _, _, more = f.Next() {
		if distance, ok := f.known.get(p); ok {
			return distance, true
		}
	}
	return 0, false
}

// Known is like Distance but never searches: it reports false for a square that has not been reached yet.
func (f *Field) Known(p Point) (int, bool) { return f.known.get(p) }

// Searched is how many squares have been searched since Reset, which measures the work done.
func (f *Field) Searched() int { return f.searched }

// PathBack appends to path the squares of a cheapest path from p to the origin, without p.
// It reports whether there is one.
func (f *Field) PathBack(path []Point, p Point) ([]Point, bool) {
	_, ok := f.Distance(p)
	return f.known.trace(path, p), ok
}

// Nearest searches on until it meets a wanted square, and returns it with its distance.
// Straight after Reset that is the nearest one, and each further call gives the next nearest.
func (f *Field) Nearest(wanted func(Point) bool) (p Point, distance int, ok bool) {
	for {
		if p, distance, ok = f.Next(); !ok || wanted(p) {
			return p, distance, ok
		}
	}
}

// Next searches one more square, the nearest that is left, and returns it with its distance.
// It reports false once every square that can be reached has been searched.
func (f *Field) Next() (p Point, distance int, ok bool) {
	if f.head == len(f.frontier) {
		return Point{}, 0, false
	}
	e := f.take()
	p, distance = e.point(), e.priority()
	f.searched++
	m := &f.known.terrain
	index := m.Index(p)
	if p.Y < m.height && f.isNew(index+m.width) {
		f.reach(index+m.width, Point{p.X, p.Y + 1}, distance)
	}
	if p.X < m.width && f.isNew(index+1) {
		f.reach(index+1, Point{p.X + 1, p.Y}, distance)
	}
	if p.Y > 1 && f.isNew(index-m.width) {
		f.reach(index-m.width, Point{p.X, p.Y - 1}, distance)
	}
	if p.X > 1 && f.isNew(index-1) {
		f.reach(index-1, Point{p.X - 1, p.Y}, distance)
	}
	return p, distance, true
}

func (f *Field) isNew(index int) bool {
	return f.known.marks[index] < f.known.floor && Tile(f.known.terrain.tiles[index]).Walkable()
}

// reach records p's distance. A price does not depend on the side entered from, so the first path found is the cheapest.
func (f *Field) reach(index int, p Point, before int) {
	if f.cost == nil {
		f.known.set(index, before+1)
		f.frontier = append(f.frontier, newEntry(before+1, 0, p))
	} else if price := f.cost.of(p); price > 0 {
		f.known.set(index, before+price)
		f.frontier.push(newEntry(before+price, 0, p))
	}
}

func (f *Field) take() entry {
	if f.cost != nil {
		return f.frontier.pop()
	}
	const spentEntries = 8192 // drop them now and then, so that the queue stays small
	if f.head >= spentEntries && 2*f.head >= len(f.frontier) {
		f.frontier, f.head = f.frontier[:copy(f.frontier, f.frontier[f.head:])], 0
	}
	f.head++
	return f.frontier[f.head-1]
}
