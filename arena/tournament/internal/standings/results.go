package standings

import (
	"cmp"
	"slices"

	"github.com/robotalk/robotalk/arena/internal/seating"
	"github.com/robotalk/robotalk/arena/internal/stats"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// Results is how a playoff came out, and the output of --json.
type Results struct {
	Matches     int64              `json:"matches"`
	Standings   []Standing         `json:"standings"` // best first
	Excluded    []folder.Exclusion `json:"excluded"`
	SameProgram [][]string         `json:"same_program"`
	Game        roster.Game        `json:"game"`
	Seed        uint64             `json:"seed"`
	Seats       int                `json:"seats"`
	Boards      int64              `json:"boards"`
	Timing      folder.Timing      `json:"nanoseconds_a_match,omitempty"`

	OneBoard bool           `json:"-"` // the Boards differ only in the seeds that the robots are given
	Field    []folder.Entry `json:"-"` // as a match's seats count them
	tally    *Tally
}

// Standing is one entry's place.
type Standing struct {
	stats.Summary
	Rank        int    `json:"rank"`          // equal scores share one
	CloseToNext bool   `json:"close_to_next"` // its lead over the entry below may be luck
	File        string `json:"file"`

	Entry  int     `json:"-"` // in the Field
	Career *Career `json:"-"`
}

// Results ranks a field whose every match has been added.
func (t *Tally) Results(record *folder.Record, field []folder.Entry, excluded []folder.Exclusion) *Results {
	r := &Results{
		Matches: t.schedule.Matches(), Excluded: append([]folder.Exclusion{}, excluded...), SameProgram: samePrograms(field),
		Game: record.Game, Seed: record.Seed, Seats: t.schedule.Seats, Boards: t.schedule.Boards, Field: field, tally: t,
		OneBoard: seating.OneBoard(record.RunArgs),
	}
	for i, entry := range field {
		career := &t.careers[i]
		slices.SortFunc(career.Troubles, func(a, b Trouble) int {
			return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.First.Number, b.First.Number))
		})
		r.Standings = append(r.Standings, Standing{Summary: career.Summarize(entry.Name, t.scores.Mean(i)), File: entry.Arg, Entry: i, Career: career})
	}
	slices.SortStableFunc(r.Standings, func(a, b Standing) int { return cmp.Compare(t.scores.Total(b.Entry), t.scores.Total(a.Entry)) })
	r.Standings[0].Rank = 1
	for place := 1; place < len(field); place++ {
		above, standing := &r.Standings[place-1], &r.Standings[place]
		lead := t.scores.Lead(above.Entry, standing.Entry)
		above.CloseToNext = !lead.Clear()
		if standing.Rank = place + 1; lead.Mean == 0 {
			standing.Rank = above.Rank
		}
	}
	return r
}

// HeadToHead returns how often a outscored b when they met, a draw counting half, and in how many matches they met.
func (r *Results) HeadToHead(a, b *Standing) (share float64, matches int64) {
	own, other := r.tally.meetings[a.Entry*len(r.Field)+b.Entry], r.tally.meetings[b.Entry*len(r.Field)+a.Entry]
	if a == b || own.matches == 0 {
		return 0, 0
	}
	return 0.5 + (float64(own.ahead)-float64(other.ahead))/(2*float64(own.matches)), int64(own.matches)
}

// Twins returns, for each entry that has any, the group of entries that are the same program, itself included.
func (r *Results) Twins() map[string][]string {
	twins := map[string][]string{}
	for _, group := range r.SameProgram {
		for _, name := range group {
			twins[name] = group
		}
	}
	return twins
}

func samePrograms(field []folder.Entry) [][]string {
	groups, places := [][]string{}, map[string]int{}
	for _, entry := range field {
		program := cmp.Or(entry.Fingerprint, entry.Hash)
		if _, seen := places[program]; !seen {
			places[program], groups = len(groups), append(groups, nil)
		}
		groups[places[program]] = append(groups[places[program]], entry.Name)
	}
	return slices.DeleteFunc(groups, func(group []string) bool { return len(group) < 2 })
}
