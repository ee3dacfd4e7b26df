package ace

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// style is how to plan.
type style struct {
	// How many changes to the tour are tried for each job.
	changesAfterSurprise, changesAfterProgress int
	backlogPercent                             int64 // of the jobs' worth; see problem.backlog
}

// styleFor aims to deliver much weight early if the robot is hurried, and otherwise to finish soon.
func styleFor(hurried bool) style {
	if hurried {
		return style{changesAfterSurprise: 10, changesAfterProgress: 2, backlogPercent: 10}
	}
	return style{changesAfterSurprise: 30, changesAfterProgress: 4, backlogPercent: 4000}
}

const greatestWorth = 1000 // of a job

// replan draws the plan afresh, starting from what still holds of the old one.
func (p *planner) replan() {
	chosen, hurried := p.shortlist()
	p.considered, p.hurried = chosen, hurried
	problem, nodes := p.pose(chosen)
	tour := p.salvage(problem, chosen)
	changes := styleFor(hurried).changesAfterProgress
	if p.news == surprise {
		changes = styleFor(hurried).changesAfterSurprise
	}
	p.budget.spend(problem.improve(&tour, p.random, changes*len(chosen), p.budget.share(2)))

	p.news, p.errands = noNews, p.errands[:0]
	for _, s := range tour.stops {
		p.errands = append(p.errands, errand{chosen[s.job].ID, nodes[s.node].at, nodes[s.node].pick})
	}
	p.trip = problem.firstTrip(&tour)
	if hurried && len(p.Load) > carriedInAHurry { // the rest of the load takes time too
		p.trip.turns = p.trip.turns * len(p.Load) / carriedInAHurry
	}
}

type node struct {
	at   delivery.Point
	pick bool
}

// pose turns packages into a problem.
func (p *planner) pose(chosen []candidate) (*problem, []node) {
	nodes := make([]node, fixedNodes)
	number := func(n node) int32 {
		if !slices.Contains(nodes, n) {
			nodes = append(nodes, n)
		}
		return int32(slices.Index(nodes, n))
	}
	heaviest := 1
	for _, c := range chosen {
		heaviest = max(heaviest, c.Weight)
	}
	posed := &problem{room: p.Room(), deadline: int64(p.Money)}
	for _, c := range chosen {
		j := job{to: number(node{at: c.Dest}), weight: c.Weight, worth: 1 + int64(c.Weight)*greatestWorth/int64(heaviest)}
		if c.State == delivery.Carried {
			posed.room += c.Weight
		} else {
			j.from = number(node{at: c.At, pick: true})
		}
		posed.jobs = append(posed.jobs, j)
		posed.backlog += j.worth
	}
	posed.backlog = posed.backlog * styleFor(p.hurried).backlogPercent / 100
	posed.turns = p.tabulate(nodes)
	return posed, nodes
}

func (p *planner) tabulate(nodes []node) [][]int32 {
	var places []delivery.Point
	for _, n := range nodes[fixedNodes:] {
		places = append(places, n.at)
	}
	p.chart.cover(places)
	turns := make([][]int32, len(nodes))
	for i := range turns {
		turns[i] = make([]int32, len(nodes))
	}
	for i := fixedNodes; i < len(nodes); i++ {
		turns[i][startNode] = int32(p.chart.reach(nodes[i].at, 0) + 1)
		turns[startNode][i] = turns[i][startNode]
		for j := fixedNodes; j < i; j++ {
			turns[i][j] = int32(p.chart.distance(nodes[i].at, nodes[j].at) + 1)
			turns[j][i] = turns[i][j]
		}
	}
	return turns
}

// salvage makes a tour of the old plan's errands that are still to be run, and still fit.
func (p *planner) salvage(posed *problem, chosen []candidate) (t tour) {
	jobOf := make(map[int]int32, len(chosen))
	for i, c := range chosen {
		jobOf[c.ID] = int32(i)
	}
	aboard, load := make([]bool, len(chosen)), 0
	for i, j := range posed.jobs {
		if j.carried() {
			aboard[i], load = true, load+j.weight
		}
	}
	toured := make([]bool, len(chosen))
	for _, e := range p.errands {
		id, ok := jobOf[e.id]
		switch {
		case !ok:
		case e.pick && !aboard[id] && load+posed.jobs[id].weight <= posed.room:
			t.stops, aboard[id], load = append(t.stops, posed.pick(id)), true, load+posed.jobs[id].weight
		case !e.pick && aboard[id]:
			t.stops, toured[id], load = append(t.stops, posed.drop(id)), true, load-posed.jobs[id].weight
		}
	}
	for id := range chosen {
		if !toured[id] {
			t.left = append(t.left, int32(id))
		}
	}
	return t
}

func (p *problem) firstTrip(t *tour) trip {
	load, at := p.summarise(t).load, int32(startNode)
	first := trip{room: p.room - load}
	for i, s := range t.stops {
		load += s.gain
		first = trip{first.turns + int(p.turns[at][s.node]), min(first.room, p.room-load)}
		if at = s.node; load == 0 || s.gain < 0 && i+1 < len(t.stops) && t.stops[i+1].gain > 0 {
			break
		}
	}
	if !slices.ContainsFunc(p.jobs, func(j job) bool { return j.weight <= first.room }) {
		first.room = 0
	}
	return first
}
