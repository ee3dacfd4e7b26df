package stats

import "fmt"

// Headings are those of a Summary's Cells.
func Headings() []string {
	return []string{"robot", "mean score", "95% interval", "wins", "faults", "zeros"}
}

// Cells returns s as a row of a table.
func (s Summary) Cells() []string {
	return []string{
		s.Name, fmt.Sprintf("%.2f", s.MeanScore), fmt.Sprintf("%.2f to %.2f", s.Interval[0], s.Interval[1]),
		Percent(s.WinRate), Percent(s.FaultRate), Percent(s.ZeroRate),
	}
}

// Percent writes a rate so that what happened at all does not look like what never did.
func Percent(rate float64) string {
	if rate > 0 && rate < 0.0005 {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*rate)
}
