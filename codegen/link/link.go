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
	_ = cache.Become(job.cache.Arena(job.key())) // it returns if the arena is missing or damaged, and linking mends both

	arena, err := job.linkIntoCache(needAll)
	if err != nil || arena == "" {
		return job.entries(), err
	}
	return nil, cache.Unusable(fmt.Errorf("%s does not start: %w", arena, cache.Become(arena)))
}

// linkIntoCache returns the path of the arena, or "" if too few robots can play.
func (j *job) linkIntoCache(needAll bool) (string, error) {
	defer j.close()
	key := j.key()
	if err := j.check(); err != nil {
		return "", err
	}
	sound := len(j.sound())
	if sound == 0 || needAll && sound < len(j.robots) {
		return "", nil
	}
	binary, err := j.linkForHost(nil)
	if err != nil || binary == "" {
		return "", err
	}
	if len(j.sound()) < sound {
		key = cache.KeyOf(j.work) // a robot that broke at start-up may not next time, so this arena serves once
	}
	return j.cache.Arena(key), j.cache.KeepArena(key, binary)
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
	path, err := job.linkStandalone(given)
	if err != nil {
		return nil, nil, err
	}
	binary, err = os.ReadFile(path)
	return binary, given, err
}
