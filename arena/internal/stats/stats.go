// Package stats estimates mean scores, and the differences between them, with 95% intervals.
//
// Matches that share a board are not independent, so the unit of evidence is a cluster of matches. All sums are
// integers, so the order in which clusters are added never changes a result.
package stats

import "math"

// Scores sums up independent clusters, in each of which every robot played the same number of matches.
type Scores struct {
	matches  int64 // of one robot in one cluster
	clusters int64
	sums     []int64
	products []wide // of each two robots' totals: the lower triangle, row by row
}

// NewScores returns empty Scores for robots that each play that many matches in a cluster.
func NewScores(robots, matches int) *Scores {
	return &Scores{matches: int64(matches), sums: make([]int64, robots), products: make([]wide, triangle(robots, 0))}
}

func triangle(a, b int) int { return max(a, b)*(max(a, b)+1)/2 + min(a, b) }

// Add counts a cluster, given each robot's total score in it.
func (s *Scores) Add(totals []int64) {
	s.clusters++
	for a, total := range totals {
		s.sums[a] += total
		row := s.products[triangle(a, 0):]
		for b, other := range totals[:a+1] {
			row[b] = row[b].plus(product(total, other))
		}
	}
}

// Total is the sum of a robot's scores.
func (s *Scores) Total(robot int) int64 { return s.sums[robot] }

// Estimate is a mean for one match. Its 95% interval reaches Margin to either side.
type Estimate struct{ Mean, Margin float64 }

// Interval returns the ends of the interval.
func (e Estimate) Interval() [2]float64 { return [2]float64{e.Mean - e.Margin, e.Mean + e.Margin} }

// Clear reports whether the interval leaves out 0.
func (e Estimate) Clear() bool { return math.Abs(e.Mean) > e.Margin }

// Mean estimates a robot's mean score. It needs two clusters or more.
func (s *Scores) Mean(robot int) Estimate {
	return s.estimate(s.sums[robot], s.products[triangle(robot, robot)])
}

// Lead estimates how much more a scores than b. What a cluster's luck gave to both cancels out.
func (s *Scores) Lead(a, b int) Estimate {
	cross := s.products[triangle(a, b)]
	squares := s.products[triangle(a, a)].plus(s.products[triangle(b, b)]).minus(cross).minus(cross)
	return s.estimate(s.sums[a]-s.sums[b], squares)
}

func (s *Scores) estimate(sum int64, squares wide) Estimate {
	// Squares are first taken about the mean's whole part, exactly, so that scores which never vary give exactly 0.
	whole, rest := sum/s.clusters, sum%s.clusters
	n := float64(s.clusters)
	spread := squares.minus(product(whole, sum+rest)).float() - float64(rest)*float64(rest)/n
	return Estimate{
		Mean:   float64(sum) / (n * float64(s.matches)),
		Margin: student(s.clusters-1) * math.Sqrt(max(0, spread)/(n-1)/n) / float64(s.matches),
	}
}

// student is the 97.5th percentile of Student's t, to within 0.001.
func student(freedom int64) float64 {
	if few := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571}; freedom <= int64(len(few)) {
		return few[freedom-1]
	}
	n := float64(freedom)
	return 1.959964 + (2.372272+(2.822499+(2.555850+1.589534/n)/n)/n)/n // the Cornish-Fisher series
}
