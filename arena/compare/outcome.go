package compare

import (
	"fmt"
	"math"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/internal/seating"
	"github.com/robotalk/robotalk/arena/internal/stats"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/internal/text"
)

// outcome is the answer, and the output of --json.
type outcome struct {
	Verdict    string      `json:"verdict"`
	Better     *string     `json:"better"`     // a name, or null
	Difference float64     `json:"difference"` // the new mean score less the old
	Interval   [2]float64  `json:"interval"`
	Matches    int64       `json:"matches"`
	OneBoard   bool        `json:"one_board"`
	Old        summary     `json:"old"`
	New        summary     `json:"new"`
	Against    []string    `json:"against"`
	Ahead      int64       `json:"new_ahead"`
	Behind     int64       `json:"new_behind"`
	Losses     []shownLoss `json:"losses"`
}

type shownLoss struct {
	Seed       uint64 `json:"seed"`
	Seat       int    `json:"seat"`
	OldScore   int64  `json:"old_score"`
	NewScore   int64  `json:"new_score"`
	NewEnding  string `json:"new_ending"`
	OldCommand string `json:"old_command"`
	NewCommand string `json:"new_command"`
}

func (c *comparison) sumUp(t *tally) *outcome {
	lead := t.scores.Lead(newer, older)
	o := &outcome{
		Difference: lead.Mean, Interval: lead.Interval(), Matches: rivals * t.outcomes[newer].Matches,
		Old: t.summary(older, c.entries[older].Name), New: t.summary(newer, c.entries[newer].Name),
		OneBoard: seating.OneBoard(c.game.RunArgs()), Ahead: t.ahead, Behind: t.behind, Against: []string{}, Losses: []shownLoss{},
	}
	o.judge(lead)
	if c.seats > 1 {
		for _, opponent := range c.entries[rivals:] {
			o.Against = append(o.Against, opponent.Arg)
		}
	}
	for _, lost := range t.losses {
		o.Losses = append(o.Losses, shownLoss{
			Seed: lost.Seed, Seat: lost.seat + 1, OldScore: lost.scores[older], NewScore: lost.scores[newer],
			NewEnding: lost.Seats[lost.seat].Ending.String(), OldCommand: c.replay(lost, older), NewCommand: c.replay(lost, newer),
		})
	}
	return o
}

func (c *comparison) replay(lost loss, rival int) string {
	seated := lost.Seated(c.entries)
	seated[lost.seat] = c.entries[rival]
	return report.ReplayCommand(c.game, c.admit, lost.Seed, seated)
}

func (o *outcome) judge(lead stats.Estimate) {
	ahead, behind := o.New.Name, o.Old.Name
	if lead.Mean < 0 {
		ahead, behind, lead.Mean = behind, ahead, -lead.Mean
	}
	digits := 2
	if lead.Margin > 0 {
		digits = min(max(2, 1-int(math.Floor(math.Log10(lead.Margin)))), 6) // two figures of the margin
	}
	doubt := fmt.Sprintf("95%% interval %.[1]*[2]f to %.[1]*[3]f", digits, lead.Interval()[0], lead.Interval()[1])
	if lead.Margin == 0 {
		doubt = "it never varied"
	}
	size := fmt.Sprintf("%.*f points a match (%s)", digits, lead.Mean, doubt)
	switch {
	case lead.Clear():
		o.Better, o.Verdict = &ahead, fmt.Sprintf("%s is better than %s, by %s.", ahead, behind, size)
	case o.Ahead+o.Behind == 0:
		o.Verdict = fmt.Sprintf("Cannot tell %s and %s apart: they scored the same in every match.", o.Old.Name, o.New.Name)
	case lead.Mean == 0 && lead.Margin == 0:
		o.Verdict = fmt.Sprintf("Cannot tell %s and %s apart: their gains and losses always cancelled out.", o.Old.Name, o.New.Name)
	default:
		o.Verdict = fmt.Sprintf("Cannot tell which is better: %s leads %s by %s, which may be luck.", ahead, behind, size)
	}
	if o.OneBoard {
		o.Verdict += " Every match was on the same board, so this says nothing of any other."
	}
}

func (o *outcome) text() string {
	var out strings.Builder
	line := func(format string, args ...any) { out.WriteString(text.Printable(fmt.Sprintf(format, args...)) + "\n") }
	line("%s", o.Verdict)
	out.WriteString("\n" + cli.Table("lrrrrr", [][]string{stats.Headings(), o.Old.Cells(), o.New.Cells()}) + "\n")
	out.WriteString(endingsTable(o.Old, o.New) + "\n")
	boards := "boards"
	if o.OneBoard {
		boards = "board"
	}
	field := "alone"
	if len(o.Against) > 0 {
		field = "against " + strings.Join(o.Against, ", ")
	}
	line("Each played %s, in the same seats on the same %s, %s.", cli.Count(o.New.Matches, "match", "matches"), boards, field)
	if o.Ahead+o.Behind > 0 {
		share := func(count int64) string { return stats.Percent(float64(count) / float64(o.New.Matches)) }
		line("%s scored more in %s of them, and less in %s.", o.New.Name, share(o.Ahead), share(o.Behind))
	}
	if len(o.Losses) > 0 {
		out.WriteString("\n")
		line("Where %s lost most, with the commands that play its match and then %s's:", o.New.Name, o.Old.Name)
	}
	for _, lost := range o.Losses {
		line("  %d instead of %d, in seat %d (%s)", lost.NewScore, lost.OldScore, lost.Seat, lost.NewEnding)
		line("    %s", lost.NewCommand)
		line("    %s", lost.OldCommand)
	}
	return out.String()
}
