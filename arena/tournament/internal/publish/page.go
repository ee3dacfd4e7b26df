package publish

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
	"github.com/robotalk/robotalk/arena/viewer"
	"github.com/robotalk/robotalk/internal/text"
)

var (
	//go:embed page/index.html
	skeleton string
	//go:embed page/report.css
	styles string
	//go:embed page/standings.js
	standingsScript string
	//go:embed page/matrix.js
	matrixScript string
	//go:embed page/entry.js
	entryScript string
)

const (
	troublesShown = 5
	neverMet      = 255
)

// page is the data that the report's scripts draw.
type page struct {
	Title      string             `json:"title"`
	Headline   string             `json:"headline"`
	Provenance string             `json:"provenance"`
	Entries    []pageEntry        `json:"entries"`
	Excluded   []folder.Exclusion `json:"excluded"`
	Same       [][]string         `json:"same"`
	HeadToHead []byte             `json:"headToHead"` // in percent, row by row
	Replays    map[int64]string   `json:"replays"`
}

type pageEntry struct {
	standings.Standing
	Time     string      `json:"time"`
	Hash     string      `json:"hash"`
	Warnings string      `json:"warnings"`
	Examples []pageMatch `json:"examples"`
}

type pageMatch struct {
	Title   string     `json:"title"`
	Fault   string     `json:"fault,omitempty"`
	Number  int64      `json:"number"`
	Seed    uint64     `json:"seed"`
	Own     int        `json:"own"`
	Seats   []pageSeat `json:"seats"`
	Command string     `json:"command"`
}

type pageSeat struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
}

// Examples returns the matches that the page shows for an entry: its best, its worst, and then its first faults.
func Examples(s standings.Standing) []standings.Example {
	examples := []standings.Example{s.Career.Best, s.Career.Worst}
	for _, trouble := range s.Career.Troubles[:min(len(s.Career.Troubles), troublesShown)] {
		examples = append(examples, trouble.First)
	}
	return examples
}

// Page returns the report, one HTML file that needs no network. Replays are packed, by match number; some may be missing.
func Page(r *standings.Results, out *folder.Folder, replays map[int64]string) ([]byte, error) {
	game := string(r.Game)
	data := page{
		Title: strings.ToUpper(game[:1]) + game[1:] + " playoff", Headline: headline(r), Excluded: r.Excluded, Same: r.SameProgram,
		Provenance: fmt.Sprintf("Played by robotalk %s, each match as by “%s”. The replays in this file hold the source of RoboTalk entries.",
			out.Record.Release, strings.Join(out.Record.RunArgs, " ")),
		HeadToHead: headToHead(r), Replays: replays,
	}
	for _, s := range r.Standings {
		entry := pageEntry{Standing: s, Time: cost(r.Timing[s.Name]), Hash: r.Field[s.Entry].Hash, Warnings: r.Field[s.Entry].Warnings}
		entry.Examples = examples(r, s, out.Path)
		data.Entries = append(data.Entries, entry)
	}
	encoded, err := json.Marshal(data) // which escapes <, so nothing in it can end the script
	if err != nil {
		return nil, err
	}
	return []byte(strings.NewReplacer(
		"/*STYLES*/", styles, "/*DATA*/", string(encoded), "<!--VIEWER-->", viewer.Embed(r.Game),
		"/*SCRIPTS*/", standingsScript+matrixScript+entryScript,
	).Replace(skeleton)), nil
}

func examples(r *standings.Results, s standings.Standing, out string) (shown []pageMatch) {
	titles := []string{"Best match", "Worst match"}
	for _, trouble := range s.Career.Troubles {
		titles = append(titles, "Fault in "+cli.Count(trouble.Count, "match", "matches"))
	}
	for i, example := range Examples(s) {
		match := pageMatch{
			Title: titles[i], Number: example.Number, Seed: example.Match.Seed, Own: example.Seat,
			Command: cli.CommandLine("appeal", out, fmt.Sprint(example.Number+1)),
		}
		if failure := example.Own().Fault; failure != nil {
			match.Fault = text.Printable(new(folder.Brief(failure)).Error())
			if failure.Line > 0 {
				match.Fault += fmt.Sprintf(" on line %d", failure.Line)
			}
		}
		for _, seat := range example.Match.Seats {
			match.Seats = append(match.Seats, pageSeat{r.Field[seat.Entry].Name, seat.Score})
		}
		shown = append(shown, match)
	}
	return shown
}

func headToHead(r *standings.Results) []byte {
	cells := make([]byte, 0, len(r.Standings)*len(r.Standings))
	for row := range r.Standings {
		for column := range r.Standings {
			cell := byte(neverMet)
			if share, matches := r.HeadToHead(&r.Standings[row], &r.Standings[column]); matches > 0 {
				cell = byte(math.RoundToEven(100 * share))
			}
			cells = append(cells, cell)
		}
	}
	return cells
}
