package compare

import (
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/stats"
)

// summary is a rival's results, and the share of its matches that ended in each way, which tells its zeros apart.
type summary struct {
	stats.Summary
	Endings map[string]float64 `json:"ending_rates"`
}

func (t *tally) summary(rival int, name string) summary {
	s := summary{Summary: t.outcomes[rival].Summarize(name, t.scores.Mean(rival)), Endings: map[string]float64{}}
	for ending, count := range t.endings[rival] {
		s.Endings[game.Ending(ending).String()] = float64(count) / float64(s.Matches)
	}
	return s
}

// endingsTable has a column for each ending that either rival came to.
func endingsTable(before, after summary) string {
	rows := [][]string{{"ending"}, {before.Name}, {after.Name}}
	for ending := range game.Ending(game.Endings) {
		if word := ending.String(); before.Endings[word]+after.Endings[word] > 0 {
			for i, cell := range []string{word, stats.Percent(before.Endings[word]), stats.Percent(after.Endings[word])} {
				rows[i] = append(rows[i], cell)
			}
		}
	}
	return cli.Table("l"+strings.Repeat("r", len(rows[0])-1), rows)
}
