package intake

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/roster"
)

// Name gives every entry a name of its own, and sorts by it, so that the order of a command's arguments is no matter.
// Files of one name take the names of their folders; if that is not enough, both; and at last a number.
func Name(entries []roster.Entry) {
	slices.SortStableFunc(entries, func(a, b roster.Entry) int { return cmp.Compare(filepath.ToSlash(a.Arg), filepath.ToSlash(b.Arg)) })
	own := make([]string, len(entries))
	for i := range entries {
		own[i] = entries[i].Name
	}
	addOwnNames := func(group []int) {
		for _, i := range group {
			if entries[i].Name != own[i] {
				entries[i].Name += "/" + own[i]
			}
		}
	}
	for _, group := range namesakes(entries) {
		nameByFolder(entries, group)
		if !slices.ContainsFunc(group, func(i int) bool { return entries[i].Problem == "" }) {
			addOwnNames(group) // everyone's README.txt must not pass for their robots
		}
	}
	for _, group := range namesakes(entries) {
		addOwnNames(group)
	}
	for i := range entries {
		entries[i].Name = strings.ToValidUTF8(entries[i].Name, "\uFFFD") // as JSON would
	}
	roster.NumberRepeats(entries)
	slices.SortStableFunc(entries, func(a, b roster.Entry) int { return cmp.Compare(a.Name, b.Name) })
}

// namesakes returns each group of different files that share a name, in either case.
func namesakes(entries []roster.Entry) (groups [][]int) {
	byName := map[string][]int{}
	for i, entry := range entries {
		if _, err := os.Lstat(entry.Arg); err == nil {
			name := strings.TrimSuffix(strings.ToLower(entry.Name), ".rt") // Notepad saves robot.rt as robot.rt.txt
			byName[name] = append(byName[name], i)
		}
	}
	for _, group := range byName {
		if entries[group[0]].Arg != entries[group[len(group)-1]].Arg {
			groups = append(groups, group)
		}
	}
	return groups
}

// nameByFolder names each of a group by the folders that are left once those that all share, at either end, are gone.
func nameByFolder(entries []roster.Entry, group []int) {
	paths := make([][]string, len(group))
	for i, member := range group {
		absolute, _ := filepath.Abs(entries[member].Arg) // it has been read, so there is a working folder
		paths[i] = strings.Split(filepath.ToSlash(filepath.Dir(absolute)), "/")
	}
	for range 2 {
		for !slices.ContainsFunc(paths, func(path []string) bool { return len(path) == 0 || path[0] != paths[0][0] }) {
			for i := range paths {
				paths[i] = paths[i][1:]
			}
		}
		for _, path := range paths {
			slices.Reverse(path)
		}
	}
	for i, member := range group {
		entries[member].Name = cmp.Or(strings.Join(paths[i], "/"), entries[member].Name)
	}
}
