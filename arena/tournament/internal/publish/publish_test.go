package publish

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/schedule"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
)

// resultsOf is a playoff in which name stands wherever users' text can.
func resultsOf(name string) (*standings.Results, *folder.Folder) {
	s := schedule.New(2, 2, 1, 1)
	matches, tally := game.NewMatches(int(s.Matches()), 2), standings.NewTally(s)
	s.Fill(0, matches)
	tally.Add(0, matches)
	out := &folder.Folder{Path: name, Record: &folder.Record{Game: roster.Hunt, RunArgs: []string{name}}}
	field := []folder.Entry{{Name: name, Arg: name, Warnings: name}, {Name: "plain"}}
	return tally.Results(out.Record, field, []folder.Exclusion{{Name: name, File: name, Reason: name, Details: name}}), out
}

func TestNoNameBecomesAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-x": "'-x", "@x": "'@x", "＝1": "'＝1", "\t=1": "' =1", "a;=1": "a;'=1",
		"a\r\n=1": "a\uFFFD =1", `a,"b"`: `a,"b"`, "mary-ann": "mary-ann",
	} {
		results, _ := resultsOf(name)
		rows, err := csv.NewReader(bytes.NewReader(Gradebook(results))).ReadAll()
		if err != nil || len(rows) != 4 {
			t.Fatalf("%q: %d rows, %v", name, len(rows), err)
		}
		for _, got := range []string{rows[1][1], rows[1][2], rows[3][1], rows[3][2], rows[3][12]} {
			if got != want {
				t.Errorf("%q became %q, want %q", name, got, want)
			}
		}
	}
}

func TestNoNameSteersATerminal(t *testing.T) {
	results, _ := resultsOf("a\x1b[2J\u202e\rb")
	if got := Text(results); strings.ContainsAny(got, "\x1b\u202e\r") {
		t.Errorf("got %q", got)
	}
}

func TestNoNameBecomesMarkup(t *testing.T) {
	results, out := resultsOf("</script><marquee>/*SCRIPTS*/")
	page, err := Page(results, out, nil)
	if err != nil || bytes.Contains(page, []byte("<marquee")) || bytes.Count(page, []byte("function drawStandings")) != 1 {
		t.Errorf("the name changed the page (%v)", err)
	}
}
