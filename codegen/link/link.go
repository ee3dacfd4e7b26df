// Package link turns robots' source into an arena binary. It is the only caller of the Go toolchain.
//
// The tool carries the sources of an arena. They are unpacked once, as a module in the user's cache. Each robot becomes a
// package in that module, and a generated main package lists them all, with what the compiler had to say of each.
package link

import (
	"fmt"
	"os"
	"slices"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/toolchain"
)

// HandOver is the tool's roster.Linker. If the arena is in the cache, it compiles nothing and runs no go command.
func HandOver(paths []string, options roster.Options, needAll bool) ([]roster.Entry, error) {
	job, err := newJob(paths, options, toolchain.Host())
	if err != nil {
		return nil, err
	}
	key := job.key()
	arena := job.cache.Arena(key)
	_ = cache.Become(arena) // it returns if the arena is missing or damaged, and linking mends both

	playable, err := job.linkInto(key, needAll)
	if err != nil || !playable {
		return job.entries(), err
	}
	return nil, cache.Unusable(fmt.Errorf("%s does not start: %w", arena, cache.Become(arena)))
}

// linkInto puts the arena in the cache, unless too few robots can play.
func (j *job) linkInto(key cache.Key, needAll bool) (playable bool, err error) {
	defer j.close()
	if err := j.check(); err != nil {
		return false, err
	}
	if sound := j.sound(); len(sound) == 0 || needAll && len(sound) < len(j.robots) {
		return false, nil
	}
	binary, err := j.link(nil)
	if err != nil {
		return false, err
	}
	return true, j.cache.KeepArena(key, binary)
}

// Build returns a standalone arena for the system that GOOS and GOARCH name, and the names of the robots given to it.
// Each of paths is source, and stock is the names of stock robots. Diagnostics go to standard error.
func Build(paths, stock []string, options roster.Options) (binary []byte, given []string, err error) {
	job, err := newJob(paths, options, toolchain.Wanted())
	if err != nil {
		return nil, nil, err
	}
	defer job.close()
	if err := job.check(); err != nil {
		return nil, nil, err
	}
	entries := job.entries()
	if err := roster.Report(entries); err != nil {
		return nil, nil, err
	}
	roster.NumberRepeats(entries)
	for i, robot := range job.robots {
		robot.standAlone(entries[i].Name)
		given = append(given, robot.Name)
	}
	for _, name := range stock {
		if !slices.Contains(given, name) {
			given = append(given, name)
		}
	}
	path, err := job.link(given)
	if err != nil {
		return nil, nil, err
	}
	binary, err = os.ReadFile(path)
	return binary, given, err
}
