package folder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"github.com/robotalk/robotalk/arena/roster"
)

// Format is the version of the folder that this release writes. It reads every version up to this one.
const Format = 1

// The limits of a playoff.
const (
	MostEntries = 4000
	MostMatches = 1_000_000_000 // for each entry
	mostSeats   = 4
)

// Record is all that a playoff's results follow from, and what is needed to report them.
type Record struct {
	Format   int             `json:"format"`
	Release  string          `json:"release"`
	Game     roster.Game     `json:"game"`
	Seed     uint64          `json:"seed,string"`
	Seats    int             `json:"seats"`   // at most
	Matches  int64           `json:"matches"` // at least, for each entry
	Strict   bool            `json:"strict"`
	Settings json.RawMessage `json:"settings"` // the game's own
	Entries  []Entry         `json:"entries"`

	Excluded []Exclusion `json:"excluded"`
	RunArgs  []string    `json:"run_args"` // that play one match with these settings
	Base     string      `json:"base"`     // the way from the folder to where the entries' paths start
}

// Entry is a robot that was admitted.
type Entry struct {
	Name        string `json:"name"`
	Arg         string `json:"arg"`
	Hash        string `json:"hash"`
	Fingerprint string `json:"fingerprint,omitempty"`
	Warnings    string `json:"warnings,omitempty"`
}

// Exclusion is a robot that has no place in the standings.
type Exclusion struct {
	Name      string `json:"name"`
	File      string `json:"file"`
	Reason    string `json:"reason"`
	Details   string `json:"details,omitempty"`
	Withdrawn bool   `json:"withdrawn,omitempty"` // it was admitted at first
}

func (r *Record) check() error {
	if len(r.Entries) < 1 || len(r.Entries) > MostEntries || r.Seats < 1 || r.Seats > mostSeats || r.Matches < 1 || r.Matches > MostMatches {
		return fmt.Errorf("it has %d entries, %d seats and %d matches", len(r.Entries), r.Seats, r.Matches)
	}
	return nil
}

// facts returns, by name, everything that decides the results. Paths do not: they differ between machines.
func (r *Record) facts() map[string]string {
	facts := map[string]string{
		"the game": string(r.Game), "--seed": fmt.Sprint(r.Seed), "--seats": fmt.Sprint(r.Seats),
		"--matches": fmt.Sprint(r.Matches), "--strict": fmt.Sprint(r.Strict),
	}
	var settings map[string]json.RawMessage
	_ = json.Unmarshal(r.Settings, &settings) // the game's Restore reports bad ones
	for name, value := range settings {
		var compact bytes.Buffer
		_ = json.Compact(&compact, value) // it has been parsed
		facts["--"+name] = compact.String()
	}
	for _, entry := range r.Entries {
		facts["entry "+entry.Name] = entry.Hash
	}
	return facts
}

// Changes says how r differs from an earlier record, in what decides the results.
func (r *Record) Changes(earlier *Record) (changes []string) {
	const longestShown = 20
	now, then := r.facts(), earlier.facts()
	all := maps.Clone(then)
	maps.Copy(all, now)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch is, was := now[name], then[name]; {
		case is == was:
		case was == "":
			changes = append(changes, name+" is new")
		case is == "":
			changes = append(changes, name+" is gone")
		case max(len(is), len(was)) > longestShown:
			changes = append(changes, name+" has changed")
		default:
			changes = append(changes, fmt.Sprintf("%s was %s, and is now %s", name, was, is))
		}
	}
	return changes
}

// Stamp marks the batches of this playoff when these entries, given by their indexes, are the ones that play.
func (r *Record) Stamp(field []int) string {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q %d", r.facts(), field)
	return fmt.Sprintf("%016x", hash.Sum64())
}
