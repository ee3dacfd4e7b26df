package intake

import (
	"fmt"
	"hash/fnv"
	"io"
	"os"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/version"
)

// Hash returns what changes when an entry does. The linker gives that for source. A program is known by its command
// and the files that it names, and a stock robot by its source or else by the release.
func Hash(entry roster.Entry) string {
	if entry.Hash != "" {
		return entry.Hash
	}
	if entry.Command == nil && entry.Source == "" {
		return entry.Arg + " of robotalk " + version.Number
	}
	hash := fnv.New128a()
	fmt.Fprintf(hash, "%q %q", entry.Source, entry.Command)
	for _, word := range entry.Command {
		if isSpecial(word) {
			continue
		}
		if file, err := os.Open(word); err == nil {
			_, _ = io.Copy(hash, file) // a file that breaks off has changed
			file.Close()
		}
	}
	return fmt.Sprintf("fnv:%x", hash.Sum(nil))
}
