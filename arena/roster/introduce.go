package roster

import (
	"cmp"
	"sync"

	"github.com/robotalk/robotalk/arena/pipe"
)

// Introduce starts the programs among entries, and gives each the name in its greeting, if there is one.
// Their processes go on to play their first matches.
func Introduce(entries []Entry) {
	var (
		starting sync.WaitGroup
		names    = map[string]*string{}
	)
	for _, entry := range entries {
		if entry.Command != nil && names[entry.Arg] == nil {
			name := new(string)
			names[entry.Arg] = name
			starting.Go(func() { *name = pipe.Introduce(entry.Command) })
		}
	}
	starting.Wait()
	for i, entry := range entries {
		if name := names[entry.Arg]; name != nil {
			entries[i].Name = cmp.Or(*name, entry.Name)
		}
	}
}
