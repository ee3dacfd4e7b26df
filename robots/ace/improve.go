package ace

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	longestCut = 10 // stops in a row that one change takes out
	slackShare = 2  // at first a tour may get worse by the delay of one stop, divided by this
)

// optimiser improves a tour by ruin and repair: it takes a few jobs out, and puts each back where it fits best.
// Early on it also accepts slightly worse tours, so as not to stick at the first good one.
type optimiser struct {
	*problem
	random *rand.Rand
	cut    []bool // by job
	work   int
}

// improve completes a tour and tries that many changes to it, or as many as the work allows. It returns the work done.
func (p *problem) improve(best *tour, random *rand.Rand, changes, work int) int {
	o := optimiser{problem: p, random: random, cut: make([]bool, len(p.jobs))}
	o.repair(best)
	if len(best.stops) == 0 {
		return o.work
	}
	var current, trial tour
	current.copyFrom(best)
	bestSum := p.summarise(best)
	currentSum := bestSum
	changes = min(changes, work/(longestCut*len(best.stops)))
	firstSlack := bestSum.delay / int64(len(best.stops)) / slackShare
	for left := changes; left > 0 && o.work < work; left-- {
		trial.copyFrom(&current)
		o.change(&trial)
		sum := p.summarise(&trial)
		if slack := firstSlack / int64(changes) * int64(left); sum.beats(currentSum, 1+random.Int64N(slack+1)) {
			current, trial, currentSum = trial, current, sum
			if sum.beats(bestSum, 0) {
				best.copyFrom(&current)
				bestSum = sum
			}
		}
	}
	return o.work
}

func (o *optimiser) change(t *tour) {
	o.work += len(t.stops)
	if o.random.IntN(4) == 0 && o.swapTrips(t) {
		return
	}
	o.ruin(t)
	o.random.Shuffle(len(t.left), func(i, j int) { t.left[i], t.left[j] = t.left[j], t.left[i] })
	if o.random.IntN(2) == 0 { // heavy first packs a load tightly
		slices.SortStableFunc(t.left, func(a, b int32) int { return cmp.Compare(o.jobs[b].weight, o.jobs[a].weight) })
	}
	o.repair(t)
}

// ruin takes out the jobs of a few short runs of stops.
func (o *optimiser) ruin(t *tour) {
	runs := 1 + o.random.IntN(3)
	for range runs {
		if len(t.stops) == 0 {
			break
		}
		start := o.random.IntN(len(t.stops))
		end := min(start+1+o.random.IntN(1+longestCut/runs), len(t.stops))
		for _, s := range t.stops[start:end] {
			if !o.cut[s.job] {
				o.cut[s.job], t.left = true, append(t.left, s.job)
			}
		}
	}
	t.stops = slices.DeleteFunc(t.stops, func(s stop) bool { return o.cut[s.job] })
	clear(o.cut)
}

// repair puts in as many of the jobs left out as there is time for. Those that are carried go first: they must fit.
func (o *optimiser) repair(t *tour) {
	sum := o.summarise(t)
	for _, carried := range []bool{true, false} {
		t.left = slices.DeleteFunc(t.left, func(id int32) bool {
			if o.jobs[id].carried() != carried {
				return false
			}
			o.work += len(t.stops)
			return o.insert(t, &sum, id)
		})
	}
}

// swapTrips exchanges two neighbouring parts of the tour that each start and end with empty hands.
// Moving one job at a time would seldom find that.
func (o *optimiser) swapTrips(t *tour) bool {
	var buffer [32]int
	empty, load := buffer[:0], o.summarise(t).load
	for i, s := range t.stops {
		if load == 0 {
			empty = append(empty, i)
		}
		load += s.gain
	}
	if empty = append(empty, len(t.stops)); len(empty) < 3 {
		return false
	}
	o.random.Shuffle(len(empty), func(i, j int) { empty[i], empty[j] = empty[j], empty[i] })
	slices.Sort(empty[:3])
	first, second, end := empty[0], empty[1], empty[2]
	slices.Reverse(t.stops[first:second])
	slices.Reverse(t.stops[second:end])
	slices.Reverse(t.stops[first:end])
	return true
}
