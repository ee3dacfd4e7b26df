// Package publish shows a playoff's results: in a terminal, in a gradebook and on a page. Names stay text in each.
package publish

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/internal/stats"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
	"github.com/robotalk/robotalk/internal/text"
)

const closeMark = "~"

// Text returns the results for a terminal.
func Text(r *standings.Results) string {
	rows := [][]string{slices.Concat([]string{"rank", ""}, stats.Headings(), []string{"time"})}
	var anyClose bool
	var warned []string
	for _, s := range r.Standings {
		mark := ""
		if s.CloseToNext {
			mark, anyClose = closeMark, true
		}
		if r.Field[s.Entry].Warnings != "" {
			warned = append(warned, s.Name)
		}
		rows = append(rows, slices.Concat([]string{strconv.Itoa(s.Rank), mark}, s.Cells(), []string{cost(r.Timing[s.Name])}))
	}
	var out strings.Builder
	out.WriteString(headline(r) + "\n\n" + cli.Table("rllrrrrrr", rows) + "\n")
	if anyClose {
		out.WriteString(closeMark + " cannot be told apart from the entry below.\n")
	}
	out.WriteString("Time is what a match takes when the robot plays alone.\n")

	var twins, excluded []string
	for _, group := range r.SameProgram {
		twins = append(twins, strings.Join(group, ", "))
	}
	for _, exclusion := range r.Excluded {
		excluded = append(excluded, exclusion.Name+": "+strings.ReplaceAll(exclusion.Reason, "\n", " "))
	}
	section(&out, "The same program, apart from layout, comments and names:", twins)
	if len(warned) > 0 {
		section(&out, "With warnings, which 'check' and the report show:", []string{some(warned)})
	}
	section(&out, "Excluded:", excluded)
	return out.String()
}

func section(out *strings.Builder, heading string, lines []string) {
	if len(lines) > 0 {
		out.WriteString("\n" + heading + "\n")
	}
	for _, line := range lines {
		out.WriteString("  " + text.Printable(line) + "\n")
	}
}

func headline(r *standings.Results) string {
	boards, caution := cli.Count(r.Boards, "board", "boards"), ""
	if r.OneBoard {
		boards, caution = "one board", " The intervals say nothing of any other board."
	}
	return fmt.Sprintf("%s played %s: %s each, at tables of %d, on %s (seed %d).%s",
		cli.Count(len(r.Standings), "entry", "entries"), cli.Count(r.Matches, "match", "matches"),
		strings.TrimSpace(cli.Count(r.Standings[0].Matches, "", "")), r.Seats, boards, r.Seed, caution)
}

// some lists the first few names, and counts the rest.
func some(names []string) string {
	const shown = 10
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:shown], ", ") + " and " + cli.Count(len(names)-shown, "more", "more")
}

// cost writes a measured time to two figures, which is all that it is good for.
func cost(took time.Duration) string {
	if took == 0 {
		return "-"
	}
	unit := time.Nanosecond
	for took/unit >= 100 {
		unit *= 10
	}
	return took.Round(unit).String()
}
