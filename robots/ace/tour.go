package ace

import (
	"math"
	"slices"
)

// problem is the planning puzzle, with the map boiled down to a table.
// A node is a place together with what is done there, picking or dropping.
type problem struct {
	jobs     []job
	turns    [][]int32 // from node to node: the walk, and one turn to pick or drop. Staying at a node is free
	room     int       // the capacity, less what is carried and is no job
	deadline int64     // in turns from now
	// backlog is the worth of imaginary work that waits for the tour to end.
	// The greater it is, the more a short tour matters, and the less early deliveries do.
	backlog int64
}

// The nodes that every problem has.
const (
	startNode = iota // where the robot stands
	endNode          // no distance from anywhere
	fixedNodes
)

// job is one package to deliver.
type job struct {
	from, to int32 // nodes. It is from startNode if the robot carries it
	weight   int
	worth    int64 // the weight, scaled down so that no sum overflows
}

func (j job) carried() bool { return j.from == startNode }

// stop is the picking or the dropping of one job.
type stop struct {
	job, node int32
	gain      int   // in load: negative for a drop
	worth     int64 // delivered: 0 for a pick
}

func (p *problem) pick(id int32) stop { return stop{id, p.jobs[id].from, p.jobs[id].weight, 0} }
func (p *problem) drop(id int32) stop {
	return stop{id, p.jobs[id].to, -p.jobs[id].weight, p.jobs[id].worth}
}

// tour is an answer to a problem. It never exceeds the room.
type tour struct {
	stops []stop
	left  []int32 // the jobs that are not in it
}

func (t *tour) copyFrom(other *tour) {
	t.stops, t.left = append(t.stops[:0], other.stops...), append(t.left[:0], other.left...)
}

// summary is a tour in figures.
type summary struct {
	load   int // at the start
	worth  int64
	turns  int64
	missed int64 // worth that is left out, or late
	delay  int64 // the sum of worth times the turns that it waits, the backlog included
}

// beats reports whether s misses less than other or, failing that, is delayed less, given some slack.
func (s summary) beats(other summary, slack int64) bool {
	return s.missed < other.missed || s.missed == other.missed && s.delay < other.delay+slack
}

func (p *problem) summarise(t *tour) (sum summary) {
	at := int32(startNode)
	for _, s := range t.stops {
		sum.turns += int64(p.turns[at][s.node])
		sum.load -= s.gain
		sum.worth += s.worth
		sum.delay += s.worth * sum.turns
		if sum.turns > p.deadline {
			sum.missed += s.worth
		}
		at = s.node
	}
	for _, id := range t.left {
		sum.missed += p.jobs[id].worth
	}
	sum.delay += p.backlog * sum.turns
	return sum
}

// insertion is where a job could go in a tour: before the stops with these indexes.
type insertion struct {
	pick, drop   int
	delay, turns int64 // what it adds
}

const never = math.MaxInt64 / 2

// insert puts a job where it adds the least delay, and updates sum's load, worth and turns.
// It reports false if there is no time for it, which a job that is carried never does.
func (p *problem) insert(t *tour, sum *summary, id int32) bool {
	j, best := p.jobs[id], p.cheapest(t, sum, id)
	if best.delay == never {
		return false
	}
	t.stops = slices.Insert(t.stops, best.drop, p.drop(id))
	if j.carried() {
		sum.load += j.weight
	} else {
		t.stops = slices.Insert(t.stops, best.pick, p.pick(id))
	}
	sum.worth += j.worth
	sum.turns += best.turns
	return true
}

// cheapest tries every gap of the tour in one pass, by remembering the best pick that the load has allowed so far.
func (p *problem) cheapest(t *tour, sum *summary, id int32) insertion {
	j := p.jobs[id]
	from, to := p.turns[j.from], p.turns[j.to] // the table is symmetric
	best, open, spare := insertion{delay: never}, insertion{delay: never}, p.deadline-sum.turns
	if j.carried() {
		open.delay, spare = 0, never
	}
	load, waiting, now, before := sum.load, sum.worth+p.backlog, int64(0), int32(startNode)
	for i := 0; i <= len(t.stops); i++ {
		next := stop{node: endNode}
		if i < len(t.stops) {
			next = t.stops[i]
		}
		gap := int64(p.turns[before][next.node])
		if load+j.weight > p.room {
			open.delay = never
		} else {
			// Drop here, having picked earlier.
			approach, leave := int64(to[before]), int64(to[next.node])-gap
			delay := open.delay + (approach+leave)*waiting + (now+approach)*j.worth
			if turns := open.turns + approach + leave; open.delay != never && delay < best.delay && turns <= spare {
				best = insertion{open.pick, i, delay, turns}
			}
			if !j.carried() {
				// Pick and drop here.
				approach = int64(from[before] + from[j.to])
				delay = (approach+leave)*waiting + (now+approach)*j.worth
				if delay < best.delay && approach+leave <= spare {
					best = insertion{i, i, delay, approach + leave}
				}
				// Pick here, to drop later.
				detour := int64(from[before]+from[next.node]) - gap
				if delay = detour * (waiting + j.worth); delay <= open.delay {
					open = insertion{pick: i, delay: delay, turns: detour}
				}
			}
		}
		load, waiting, now, before = load+next.gain, waiting-next.worth, now+gap, next.node
	}
	return best
}
