package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestKnownSample(t *testing.T) {
	scores := NewScores(2, 2)
	for _, totals := range [][]int64{{2, 5}, {4, 5}, {4, 9}, {10, 13}} {
		scores.Add(totals)
	}
	for _, c := range []struct{ got, want Estimate }{
		{scores.Mean(0), Estimate{2.5, 3.182 * math.Sqrt(12.0/4) / 2}},
		{scores.Lead(0, 1), Estimate{-1.5, 3.182 * math.Sqrt(8.0/3/4) / 2}},
	} {
		if math.Abs(c.got.Mean-c.want.Mean)+math.Abs(c.got.Margin-c.want.Margin) > 1e-9 {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestScoresThatNeverVaryHaveNoMargin(t *testing.T) {
	for _, total := range []int64{0, 7, 1e15 + 1} {
		scores := NewScores(2, 3)
		for range 1001 {
			scores.Add([]int64{total, total + 3})
		}
		if mean, lead := scores.Mean(0), scores.Lead(0, 1); mean.Margin != 0 || lead != (Estimate{Mean: -1}) || !lead.Clear() || scores.Lead(0, 0).Clear() {
			t.Errorf("totals of %d: mean %v, lead %v", total, mean, lead)
		}
	}
}

func TestStudent(t *testing.T) {
	for freedom, want := range map[int64]float64{1: 12.706, 6: 2.447, 10: 2.228, 30: 2.042, 1000: 1.962} {
		if got := student(freedom); math.Abs(got-want) > 0.001 {
			t.Errorf("student(%d) = %.4f, want %v", freedom, got, want)
		}
	}
}

// Each board has its own luck, shared and not, so an interval that took matches as independent would be far too narrow.
func TestIntervalsCover(t *testing.T) {
	const trials, matches = 2000, 24
	random := rand.New(rand.NewPCG(1, 2))
	for _, boards := range []int{4, 20, 250} {
		var means, leads float64
		for range trials {
			scores := NewScores(2, matches)
			for range boards {
				shared := random.Int64N(9)
				own := func(most int64) int64 { return matches*(shared+random.Int64N(most+1)) + random.Int64N(2*matches+1) }
				scores.Add([]int64{own(6), own(4)})
			}
			if mean := scores.Mean(0); math.Abs(mean.Mean-8) <= mean.Margin {
				means++
			}
			if lead := scores.Lead(0, 1); math.Abs(lead.Mean-1) <= lead.Margin {
				leads++
			}
		}
		if math.Abs(means/trials-0.95) > 0.017 || math.Abs(leads/trials-0.95) > 0.017 {
			t.Errorf("%d boards: %.3f of means and %.3f of leads are covered", boards, means/trials, leads/trials)
		}
	}
}
