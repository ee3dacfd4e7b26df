package delivery

// Cost is the price of entering a walkable square, from 1 to MaxCost. Less than 1 bars the square.
// A nil Cost prices every square at 1, which is the quickest to search. Walls and water are never entered.
type Cost func(Point) int

// MaxCost is the highest price of a square. A Cost that says more counts as this.
const MaxCost = 1000

func (c Cost) of(p Point) int {
	if c == nil {
		return 1
	}
	return min(c(p), MaxCost)
}

// distances holds a distance for each square that a search has reached.
// They are stored above a floor, so raising the floor forgets them all at once.
type distances struct {
	terrain    Map
	marks      []uint32 // by Index
	floor, top uint32
}

func newDistances(m Map) distances {
	return distances{terrain: m, marks: make([]uint32, m.Size()), floor: 1}
}

func (d *distances) forget() {
	const roomForLongestPath = 1 << 31
	if d.top >= roomForLongestPath {
		clear(d.marks)
		d.top = 0
	}
	d.floor = d.top + 1
}

func (d *distances) set(index, distance int) {
	mark := d.floor + uint32(distance)
	d.marks[index] = mark
	d.top = max(d.top, mark)
}

func (d *distances) get(p Point) (int, bool) {
	if !d.terrain.Contains(p) {
		return 0, false
	}
	mark := d.marks[d.terrain.Index(p)]
	if mark < d.floor {
		return 0, false
	}
	return int(mark - d.floor), true
}

// trace appends the squares that lead from p back to the search's origin: p is left out, and the origin is last.
func (d *distances) trace(path []Point, p Point) []Point {
	for left, _ := d.get(p); left > 0; path = append(path, p) {
		from := p
		for _, way := range Directions() {
			if distance, ok := d.get(from.Step(way)); ok && distance < left {
				p, left = from.Step(way), distance
			}
		}
	}
	return path
}

// entry is a square that waits to be searched from. Entries sort by priority, then by tie.
type entry uint64

const (
	sideBits = 10 // enough for MaxSide
	sideMask = 1<<sideBits - 1
)

func newEntry(priority, tie int, p Point) entry {
	return entry(priority)<<32 | entry(tie)<<(2*sideBits) | entry(p.Y)<<sideBits | entry(p.X)
}

func (e entry) priority() int { return int(e >> 32) }
func (e entry) point() Point  { return Point{int(e & sideMask), int(e >> sideBits & sideMask)} }

// heap is a priority queue. Unlike container/heap, it does not allocate for each entry.
type heap []entry

func (h *heap) push(e entry) {
	*h = append(*h, e)
	entries, i := *h, len(*h)-1
	for ; i > 0 && entries[(i-1)/2] > e; i = (i - 1) / 2 {
		entries[i] = entries[(i-1)/2]
	}
	entries[i] = e
}

func (h *heap) pop() entry {
	entries, size := *h, len(*h)-1
	least, last := entries[0], entries[size]
	i := 0
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && entries[child+1] < entries[child] {
			child++
		}
		if last <= entries[child] {
			break
		}
		entries[i] = entries[child]
	}
	entries[i] = last
	*h = entries[:size]
	return least
}
