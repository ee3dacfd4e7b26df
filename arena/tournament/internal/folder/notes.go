package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"
)

const mostShards = 100_000

// Shard is one of some parts of a playoff, counted from 1. It is a flag's value, written I/N.
type Shard struct{ Index, Count int }

// Whole is the only shard of a playoff that is not spread out.
func Whole() Shard { return Shard{1, 1} }

// Has reports whether a batch belongs to s.
func (s Shard) Has(batch int) bool { return batch%s.Count == s.Index-1 }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Type is how help shows the flag's value.
func (*Shard) Type() string { return "I/N" }

// Set reads I/N.
func (s *Shard) Set(word string) error {
	index, count, _ := strings.Cut(word, "/")
	s.Index, _ = strconv.Atoi(index) // 0 is refused below
	s.Count, _ = strconv.Atoi(count)
	if s.Index < 1 || s.Index > s.Count || s.Count > mostShards {
		return fmt.Errorf("want I/N, such as 1/8, where I is from 1 to N and N is at most %d", mostShards)
	}
	return nil
}

// MarkFinished notes that every batch of a shard is in the folder.
func (f *Folder) MarkFinished(s Shard) error {
	return write(f.inRecord("shards", fmt.Sprintf("%d-of-%d", s.Index, s.Count)), nil)
}

// Finished returns the shards that MarkFinished has noted.
func (f *Folder) Finished() (shards []Shard, err error) {
	files, err := f.list("shards")
	for _, file := range files {
		var shard Shard
		if shard.Set(strings.Replace(file.Name(), "-of-", "/", 1)) == nil {
			shards = append(shards, shard)
		}
	}
	return shards, err
}

// Withdraw notes that the entry with this index in the record is out of the playoff.
func (f *Folder) Withdraw(entry int, why Exclusion) error {
	return writeJSON(f.inRecord("withdrawn", strconv.Itoa(entry)+".json"), why)
}

// Withdrawn returns what Withdraw has noted.
func (f *Folder) Withdrawn() (map[int]Exclusion, error) {
	withdrawn := map[int]Exclusion{}
	files, err := f.list("withdrawn")
	for _, file := range files {
		if entry, notNumber := strconv.Atoi(strings.TrimSuffix(file.Name(), ".json")); notNumber == nil {
			var why Exclusion
			err = errors.Join(err, readJSON(f.inRecord("withdrawn", file.Name()), &why))
			withdrawn[entry] = why
		}
	}
	return withdrawn, err
}

func (f *Folder) list(name string) ([]os.DirEntry, error) {
	files, err := os.ReadDir(f.inRecord(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

// Timing is how long each entry, by name, takes to play a match alone. It is the one thing that no seed decides.
type Timing map[string]time.Duration

// SaveTiming stores what was measured, so that a finished playoff is always reported alike.
func (f *Folder) SaveTiming(timing Timing) error { return writeJSON(f.inRecord("timing.json"), timing) }

// Timing returns what SaveTiming stored, or nil.
func (f *Folder) Timing() (timing Timing) {
	if readJSON(f.inRecord("timing.json"), &timing) != nil {
		return nil // it can be measured again
	}
	return timing
}
