package roster

import (
	"cmp"
	"sync"

	"github.com/robotalk/robotalk/arena/pipe"
)

// Introduce starts the programs among entries, and gives each the name and source that it tells of, if any.
// Their processes go on to play their first matches.
func Introduce(entries []Entry) {
	var (
		starting sync.WaitGroup
		profiles = map[string]*pipe.Profile{}
	)
	for _, entry := range entries {
		if entry.Command != nil && profiles[entry.Arg] == nil {
			profile := new(pipe.Profile)
			profiles[entry.Arg] = profile
			starting.Go(func() { *profile = pipe.Introduce(entry.Command) })
		}
	}
	starting.Wait()
	for i := range entries {
		if entry, profile := &entries[i], profiles[entries[i].Arg]; profile != nil {
			entry.Name, entry.File, entry.Source = cmp.Or(profile.Name, entry.Name), profile.File, profile.Source
		}
	}
}
