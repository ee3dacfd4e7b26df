package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

// Series plays a series of either game behind a progress bar, and prints how each robot fared.
func Series(series game.Series, admit roster.Options, asJSON bool) error {
	start, progress := time.Now(), cli.StartProgress(0, series.Matches)
	series.Played = progress.Add
	tallies, err := series.Play()
	progress.Stop()
	if err != nil {
		return err
	}
	played := playedSeries{Series: series, admit: admit, tallies: tallies}
	played.warnOfWithdrawals()
	if asJSON {
		return cli.PrintJSON(played.json())
	}
	if err := cli.Print(played.text()); err != nil {
		return err
	}
	cli.Errorf("played %s in %v", cli.Count(played.actions(), "action", "actions"), max(time.Since(start).Round(time.Millisecond), time.Millisecond))
	return nil
}

// ReplayCommand returns the command line that plays one match again, with any further flags.
func ReplayCommand(g game.Game, admit roster.Options, seed uint64, seated []roster.Entry, flags ...string) string {
	words := slices.Concat(g.RunArgs(), admit.Args(), []string{"--seed", strconv.FormatUint(seed, 10)}, flags)
	if slices.ContainsFunc(seated, func(entry roster.Entry) bool { return strings.HasPrefix(entry.Arg, "-") }) {
		words = append(words, "--")
	}
	for _, entry := range seated {
		words = append(words, entry.Arg)
	}
	return cli.CommandLine(words...)
}

type playedSeries struct {
	game.Series
	admit   roster.Options
	tallies []game.Tally
}

func (s playedSeries) warnOfWithdrawals() {
	for seat, tally := range s.tallies {
		if last := tally.Withdrawn; last != nil {
			cli.Errorf("%s kept hanging or crashing, so it was withdrawn after seed %d, and counts as faulted in the %s after that\nIts last fault was %v",
				s.Entries[seat].Name, s.seed(*last), cli.Count(s.Matches-last.Index-1, "match", "matches"), last.Fault)
		}
	}
}

func (s playedSeries) actions() (actions int64) {
	for _, tally := range s.tallies {
		actions += tally.Actions
	}
	return actions
}

func (s playedSeries) seed(sample game.Sample) uint64 { return s.FirstSeed + uint64(sample.Index) }

func (s playedSeries) seeds(samples []game.Sample) (seeds []uint64) {
	for _, sample := range samples {
		seeds = append(seeds, s.seed(sample))
	}
	return seeds
}

func (s playedSeries) mean(total int64) float64 { return float64(total) / float64(s.Matches) }

func (s playedSeries) share(count int64) string {
	if share := 100 * s.mean(count); count == 0 || share >= 0.05 {
		return fmt.Sprintf("%.1f%%", share)
	}
	return "<0.1%"
}

func (s playedSeries) text() string {
	rows := [][]string{{"seat", "robot", "mean score", "wins"}}
	for ending := range game.Ending(game.Endings) {
		rows[0] = append(rows[0], ending.String())
	}
	var worst strings.Builder
	for seat, tally := range s.tallies {
		row := []string{strconv.Itoa(seat + 1), s.Entries[seat].Name, fmt.Sprintf("%.2f", s.mean(tally.Score)), s.share(tally.Wins)}
		for _, count := range tally.Endings {
			row = append(row, s.share(count))
		}
		rows = append(rows, row)
		worst.WriteString(s.worst(s.Entries[seat], tally))
	}
	return fmt.Sprintf("%s, seeds %d to %d\n\n%s\nWorst seeds, and the command that plays the first again:\n%s",
		cli.Count(s.Matches, "match", "matches"), s.FirstSeed, s.FirstSeed+uint64(s.Matches-1),
		cli.Table("rlrr"+strings.Repeat("r", game.Endings), rows), worst.String())
}

func (s playedSeries) worst(entry roster.Entry, tally game.Tally) string {
	var seeds []string
	for _, sample := range tally.Worst {
		seeds = append(seeds, fmt.Sprintf("%d (score %d, %s)", s.seed(sample), sample.Score, sample.Ending))
	}
	item := func(heading string, sample game.Sample) string {
		return fmt.Sprintf("  %s\n    %s\n", text.Printable(entry.Name+heading), ReplayCommand(s.Game, s.admit, s.seed(sample), s.Entries))
	}
	out := item(": "+strings.Join(seeds, ", "), tally.Worst[0])
	if first := tally.FirstFault; first != nil {
		cause := first.Fault.Error()
		if first.Fault.Line > 0 {
			cause += fmt.Sprintf(" at %s:%d", cmp.Or(entry.File, entry.Name), first.Fault.Line)
		}
		out += item(fmt.Sprintf(" first faulted on seed %d: %s", s.seed(*first), cause), *first)
	}
	return out
}

type seriesJSON struct {
	Matches int64       `json:"matches"`
	Actions int64       `json:"actions"`
	Robots  []tallyJSON `json:"robots"`
}

type tallyJSON struct {
	Name               string           `json:"name"`
	TotalScore         int64            `json:"total_score"`
	MeanScore          float64          `json:"mean_score"`
	Wins               int64            `json:"wins"`
	Endings            map[string]int64 `json:"endings"`
	WorstSeeds         []uint64         `json:"worst_seeds"`
	TimeoutSeeds       []uint64         `json:"timeout_seeds,omitempty"`
	WithdrawnAfterSeed *uint64          `json:"withdrawn_after_seed,omitempty"`
}

func (s playedSeries) json() seriesJSON {
	out := seriesJSON{Matches: s.Matches, Actions: s.actions()}
	for seat, tally := range s.tallies {
		endings := map[string]int64{}
		for ending, count := range tally.Endings {
			endings[strings.ReplaceAll(game.Ending(ending).String(), " ", "_")] = count
		}
		out.Robots = append(out.Robots, tallyJSON{
			Name: s.Entries[seat].Name, TotalScore: tally.Score, MeanScore: s.mean(tally.Score), Wins: tally.Wins,
			Endings: endings, WorstSeeds: s.seeds(tally.Worst), TimeoutSeeds: s.seeds(tally.Timeouts),
		})
		if tally.Withdrawn != nil {
			out.Robots[seat].WithdrawnAfterSeed = new(s.seed(*tally.Withdrawn))
		}
	}
	return out
}
