// Package folder keeps a playoff on disk. docs/tournaments.md describes the format.
//
// Every file appears whole or not at all, and any two processes that write one would write the same results.
// So a kill loses only unfinished batches, and processes share a folder without a lock.
package folder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/robotalk/robotalk/internal/atomicfile"
)

// The files that people open.
const (
	Gradebook = "standings.csv"
	Report    = "report.html"
)

const (
	recordFolder = "record"
	recordFile   = "playoff.json"
	itemsListed  = 10
)

// Folder is a playoff's folder, with the record that it holds.
type Folder struct {
	Path   string
	Record *Record
}

// Open reads the record in a folder that exists.
func Open(path string) (*Folder, error) {
	f := &Folder{Path: path, Record: new(Record)}
	err := readJSON(f.inRecord(recordFile), f.Record)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s is not a folder that 'tournament --out' wrote: %w", path, err)
	case f.Record.Format > Format:
		return nil, fmt.Errorf("%s has format %d, and this release reads up to %d: it needs a newer robotalk", path, f.Record.Format, Format)
	case err != nil:
		return nil, err
	}
	if err := f.Record.check(); err != nil {
		return nil, damaged(f.inRecord(recordFile), err)
	}
	return f, nil
}

// Claim returns a folder for a playoff: a new one, or one that already holds the same playoff.
func Claim(path string, record Record) (*Folder, error) {
	refusal := create(path, record)
	f, err := Open(path)
	if err != nil {
		if refusal != nil && !errors.Is(refusal, fs.ErrExist) {
			return nil, refusal
		}
		return nil, err
	}
	if changes := record.Changes(f.Record); len(changes) > 0 {
		return nil, fmt.Errorf("%s holds another playoff. Since that began:\n%s\nTo start afresh, give --out a new folder", path, List(changes))
	}
	return f, nil
}

// List sets out the first few of some items for a message, one a line.
func List(items []string) string {
	if more := len(items) - itemsListed; more > 0 {
		items = append(items[:itemsListed:itemsListed], fmt.Sprintf("and %d more", more))
	}
	return "  " + strings.Join(items, "\n  ")
}

// create writes the record unless there is one. A folder cannot be renamed over a full one, so of two processes one wins.
func create(path string, record Record) error {
	for _, name := range []string{recordFolder, Gradebook, Report} {
		if _, err := os.Lstat(filepath.Join(path, name)); err != nil {
			continue
		}
		if name == recordFolder {
			return fs.ErrExist
		}
		return fmt.Errorf("%s already has a %s that is no playoff's; give --out a new folder", path, name)
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(path, ".record")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	record.Base = wayBetween(path, record.Base)
	if err := writeJSON(filepath.Join(scratch, recordFolder, recordFile), record); err != nil {
		return err
	}
	return os.Rename(filepath.Join(scratch, recordFolder), filepath.Join(path, recordFolder))
}

func wayBetween(from, to string) string {
	from, _ = filepath.Abs(from) // at worst, entries are looked for only where the command runs
	to, _ = filepath.Abs(to)
	way, _ := filepath.Rel(from, to)
	return filepath.ToSlash(way)
}

// Base returns the folder in which the playoff was started, if the two have not been moved apart.
func (f *Folder) Base() string { return filepath.Join(f.Path, filepath.FromSlash(f.Record.Base)) }

// Publish writes one of the files that people open.
func (f *Folder) Publish(name string, content []byte) error {
	return write(filepath.Join(f.Path, name), content)
}

func (f *Folder) inRecord(names ...string) string {
	return filepath.Join(f.Path, recordFolder, filepath.Join(names...))
}

func write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, content, 0o666)
}

func writeJSON[T any](path string, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return write(path, append(data, '\n'))
}

func readJSON[T any](path string, value *T) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return damaged(path, err)
	}
	return nil
}

// ErrDamaged is the error of a file that can be read, but not used.
var ErrDamaged = errors.New("is damaged")

func damaged(path string, cause error) error {
	return fmt.Errorf("%s %w (%w)", path, ErrDamaged, cause)
}
