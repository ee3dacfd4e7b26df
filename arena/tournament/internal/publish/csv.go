package publish

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
	"github.com/robotalk/robotalk/internal/text"
)

// Gradebook returns the results as CSV, with a row for every submission. It holds no measured time.
func Gradebook(r *standings.Results) []byte {
	rows := [][]string{{
		"rank", "name", "file", "status", "matches", "mean_score", "interval_low", "interval_high",
		"win_rate", "fault_rate", "zero_rate", "close_to_next", "note",
	}}
	twins := r.Twins()
	for _, s := range r.Standings {
		row := []string{strconv.Itoa(s.Rank), inert(s.Name), inert(s.File), "played", strconv.FormatInt(s.Matches, 10)}
		for _, number := range []float64{s.MeanScore, s.Interval[0], s.Interval[1], s.WinRate, s.FaultRate, s.ZeroRate} {
			row = append(row, strconv.FormatFloat(number, 'f', 4, 64))
		}
		note := ""
		if group := twins[s.Name]; group != nil {
			note = "same program: " + some(group)
		}
		rows = append(rows, append(row, strconv.FormatBool(s.CloseToNext), inert(note)))
	}
	for _, exclusion := range r.Excluded {
		row := make([]string, len(rows[0]))
		row[1], row[2], row[3], row[len(row)-1] = inert(exclusion.Name), inert(exclusion.File), "excluded", inert(exclusion.Reason)
		if exclusion.Withdrawn {
			row[3] = "withdrawn"
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString("\uFEFF") // without it, Excel does not read UTF-8
	_ = csv.NewWriter(file).WriteAll(rows)  // a buffer cannot fail
	return file.Bytes()
}

// inert puts an apostrophe before whatever a spreadsheet could take for a formula. In many countries it splits cells
// at semicolons, so what follows one counts as a cell too.
func inert(cell string) string {
	pieces := strings.Split(text.Printable(strings.NewReplacer("\t", " ", "\n", " ").Replace(cell)), ";")
	for i, piece := range pieces {
		start := strings.TrimLeftFunc(piece, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
