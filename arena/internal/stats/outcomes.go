package stats

import "github.com/robotalk/robotalk/arena/game"

// Outcomes counts how a robot's matches went.
type Outcomes struct{ Matches, Wins, Faults, Zeros int64 }

// Add counts a match, given the robot's seat and the highest score at its table. A score of 0 never wins.
func (o *Outcomes) Add(seat *game.Seat, highest int64) {
	o.Matches++
	if seat.Fault != nil {
		o.Faults++
	}
	switch seat.Score {
	case 0:
		o.Zeros++
	case highest:
		o.Wins++
	}
}

// Summary is a robot's results as people and scripts read them. Rates are from 0 to 1.
type Summary struct {
	Name      string     `json:"name"`
	Matches   int64      `json:"matches"`
	MeanScore float64    `json:"mean_score"`
	Interval  [2]float64 `json:"interval"`
	WinRate   float64    `json:"win_rate"`
	FaultRate float64    `json:"fault_rate"`
	ZeroRate  float64    `json:"zero_rate"`
}

// Summarize returns the Summary of a robot with these outcomes and that mean score.
func (o Outcomes) Summarize(name string, score Estimate) Summary {
	rate := func(count int64) float64 { return float64(count) / float64(o.Matches) }
	interval := score.Interval()
	interval[0] = max(0, interval[0]) // no score is negative
	return Summary{
		Name: name, Matches: o.Matches, MeanScore: score.Mean, Interval: interval,
		WinRate: rate(o.Wins), FaultRate: rate(o.Faults), ZeroRate: rate(o.Zeros),
	}
}
