package roster

import (
	"slices"
	"strconv"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/isolate"
)

// Roster is the robots linked into this binary.
type Roster struct {
	Stock  []Entry
	Linked []Entry  // the user's robots, known by Arg; they come before files and stock robots
	Given  []string // the names of the robots given to build, stock robots included
	Link   Linker   // nil in an arena binary, which has no compiler
}

// Linker links the source files and folders at paths into an arena, and runs this process's command line again there.
// It returns only when there is no point in that, with an entry for each path: when every one has a Problem or,
// if all are needed, when any has.
type Linker func(paths []string, options Options, needAll bool) ([]Entry, error)

// Find returns an entry for each argument, in order. One that cannot play has a Problem. Nothing is printed, and names
// may repeat.
//
// Given source, Find starts the command afresh in another binary. So a command calls it once, with all its robots,
// before it prints, writes, or reads anything that cannot be read twice.
func (r *Roster) Find(args []string, options Options) ([]Entry, error) {
	return r.find(args, options, false)
}

func (r *Roster) find(args []string, options Options, needAll bool) ([]Entry, error) {
	if _, err := isolate.ReadLimits(); err != nil { // or a robot would be blamed for not starting
		return nil, err
	}
	entries := make([]Entry, len(args))
	var paths []string
	for i, arg := range args {
		var isSource bool
		if entries[i], isSource = r.Identify(arg, options.Game); isSource {
			paths = append(paths, arg)
		}
	}
	if len(paths) == 0 || needAll && slices.ContainsFunc(entries, hasProblem) {
		return entries, nil
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	refused, err := r.Link(paths, options, needAll)
	if err != nil {
		return nil, err
	}
	for i, arg := range args {
		if at, found := slices.BinarySearch(paths, arg); found {
			entries[i] = refused[at]
		}
	}
	return entries, nil
}

func hasProblem(entry Entry) bool { return entry.Problem != "" }

// Resolve is Find for a command that needs every robot. It shows their diagnostics, fails if any cannot play,
// and numbers the names that repeat. A robot that broke at start-up takes its seat, and faults there.
func (r *Roster) Resolve(args []string, options Options) ([]Entry, error) {
	entries, err := r.find(args, options, true)
	if err != nil {
		return nil, err
	}
	for i := range entries {
		if entries[i].Crash != "" {
			if !slices.Contains(args[:i], args[i]) {
				cli.Errorf("%s", entries[i].Problem)
			}
			entries[i].seatCrashed(options.Game)
		}
	}
	if err = Report(entries); err == nil {
		Introduce(entries)
	}
	NumberRepeats(entries)
	return entries, err
}

// Report shows the diagnostics and problems of entries, once for each Arg. It fails if there is any problem.
func Report(entries []Entry) (err error) {
	shown := map[string]bool{}
	for _, entry := range entries {
		if shown[entry.Arg] {
			continue
		}
		shown[entry.Arg] = true
		if cli.Report(entry.Diagnostics) == nil && hasProblem(entry) {
			cli.Errorf("%s", entry.Problem)
		}
		if hasProblem(entry) {
			err = cli.ErrReported
		}
	}
	return err
}

// NumberRepeats renames each entry whose name has come before to name#2, name#3 and so on.
func NumberRepeats(entries []Entry) {
	taken, last := map[string]bool{}, map[string]int{}
	for i := range entries {
		base := entries[i].Name
		for taken[entries[i].Name] {
			last[base] = max(last[base], 1) + 1
			entries[i].Name = base + "#" + strconv.Itoa(last[base])
		}
		taken[entries[i].Name] = true
	}
}
