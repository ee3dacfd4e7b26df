package ace

import (
	"math/rand/v2"
	"testing"
)

// randomProblem puts a few jobs on a line. Some are carried.
func randomProblem(random *rand.Rand) *problem {
	p := &problem{room: 10, deadline: 10 + random.Int64N(150), backlog: random.Int64N(50)}
	places := make([]int32, fixedNodes+8)
	for i := range places {
		places[i] = random.Int32N(20)
		p.turns = append(p.turns, make([]int32, len(places)))
	}
	for i, a := range places {
		for j, b := range places {
			if i != j && i != endNode && j != endNode {
				p.turns[i][j] = max(a-b, b-a) + 1
			}
		}
	}
	carried := 0
	for range 1 + random.IntN(12) {
		j := job{from: fixedNodes + random.Int32N(4), to: fixedNodes + 4 + random.Int32N(4), weight: 1 + random.IntN(10)}
		if j.worth = int64(j.weight); carried+j.weight <= p.room && random.IntN(2) == 0 {
			j.from, carried = startNode, carried+j.weight
		}
		p.jobs = append(p.jobs, j)
	}
	return p
}

func TestToursCanBeRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		p, plan := randomProblem(random), tour{}
		aboard, load := map[int32]bool{}, 0
		for id, j := range p.jobs {
			plan.left = append(plan.left, int32(id))
			if j.carried() {
				aboard[int32(id)], load = true, load+j.weight
			}
		}
		p.improve(&plan, random, 0, 1e9)
		before := p.summarise(&plan)
		p.improve(&plan, random, 50, 1e9)
		if before.beats(p.summarise(&plan), 0) {
			t.Fatalf("%+v got worse: %+v", before, p.summarise(&plan))
		}
		settled := len(plan.left)
		for _, s := range plan.stops {
			if load += s.gain; load > p.room || aboard[s.job] == (s.gain > 0) {
				t.Fatalf("cannot make stop %+v of %+v", s, plan)
			}
			if aboard[s.job] = s.gain > 0; s.gain < 0 {
				settled++
			}
		}
		if load != 0 || settled != len(p.jobs) {
			t.Fatalf("%+v ends with a load of %d, and settles %d of %d jobs", plan, load, settled, len(p.jobs))
		}
	}
}
