package link

import (
	"fmt"
	"io"
	"os"
	goruntime "runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/toolchain"
)

// job is one set of robots on their way into an arena.
type job struct {
	robots  []*robot
	options roster.Options
	target  toolchain.Target
	tool    cache.Key
	cache   cache.Cache

	// Set by open, which is put off until the go command is needed.
	module cache.Module
	work   string
}

// newJob reads the robots' files. Nothing later reads them again, so an edit in mid-build cannot mislead the cache.
func newJob(paths []string, options roster.Options, target toolchain.Target) (j *job, err error) {
	j = &job{options: options, target: target}
	if j.cache, err = cache.Open(); err != nil {
		return nil, err
	}
	if j.tool, err = toolKey(); err != nil {
		return nil, err
	}
	for _, path := range paths {
		j.robots = append(j.robots, j.read(path))
	}
	return j, nil
}

// toolKey tells this build of the tool from others. The Go linker puts a hash of a program in its first 32 KiB.
func toolKey() (cache.Key, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head := make([]byte, 32<<10)
	_, err = io.ReadFull(file, head)
	return cache.KeyOf(head), err
}

// key names the arena by all that goes into it.
func (j *job) key() cache.Key {
	parts := []string{string(j.tool), fmt.Sprint(j.options)}
	for _, robot := range j.robots {
		parts = append(parts, robot.Arg, robot.Name, robot.Hash, string(robot.key), robot.Problem)
	}
	return cache.KeyOf(parts...)
}

func (j *job) entries() []roster.Entry {
	entries := make([]roster.Entry, len(j.robots))
	for i, robot := range j.robots {
		entries[i] = robot.Entry
	}
	return entries
}

// sound returns the robots in which nothing has been found wrong so far.
func (j *job) sound() (robots []*robot) {
	for _, robot := range j.robots {
		if robot.Problem == "" {
			robots = append(robots, robot)
		}
	}
	return robots
}

func (j *job) soundOf(kind roster.Kind) []*robot {
	return slices.DeleteFunc(j.sound(), func(r *robot) bool { return r.kind != kind })
}

// forSound does something for each sound robot of a kind, on every core.
func (j *job) forSound(kind roster.Kind, do func(*robot) error) error {
	var group errgroup.Group
	group.SetLimit(goruntime.GOMAXPROCS(0))
	for _, robot := range j.soundOf(kind) {
		group.Go(func() error { return do(robot) })
	}
	return group.Wait()
}

// check gives every robot its diagnostics, and a Problem if it cannot play.
func (j *job) check() error {
	if err := j.forSound(roster.RoboTalk, j.compile); err != nil {
		return err
	}
	if err := j.checkGo(); err != nil {
		return err
	}
	for _, robot := range j.sound() {
		if j.options.Game != "" && robot.game != j.options.Game {
			robot.Problem = roster.OtherGame(robot.Arg, j.options.Game)
		}
	}
	return nil
}

// open gets ready to run the go command.
func (j *job) open() (err error) {
	if j.work != "" {
		return nil
	}
	if err := toolchain.Find(); err != nil {
		return err
	}
	if j.module, err = j.cache.Unpack(Sources()); err != nil {
		return err
	}
	j.work, err = j.module.NewWork()
	return err
}

func (j *job) close() {
	if j.work != "" {
		_ = os.RemoveAll(j.work) // or else a later Trim will
		j.cache.Trim(j.module)
	}
}

func (j *job) toolchain(target toolchain.Target) toolchain.Go {
	return toolchain.Go{Dir: j.module.Dir, Work: j.work, Target: target}
}
