package link

import (
	"fmt"
	"path"
	"slices"

	"golang.org/x/tools/go/packages"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/gosource"
	"github.com/robotalk/robotalk/codegen/link/internal/toolchain"
	"github.com/robotalk/robotalk/internal/diag"
)

// Check returns the diagnostics of each Go robot, a file or a folder: the compiler's and, unless it is trusted, the guard's.
// None of its code is run.
func Check(paths []string, trust bool) ([]diag.List, error) {
	job, err := newJob(paths, roster.Options{Trust: trust}, toolchain.Host())
	if err != nil {
		return nil, err
	}
	defer job.close()
	if err := job.check(); err != nil {
		return nil, err
	}
	lists := make([]diag.List, len(paths))
	for i, robot := range job.robots {
		lists[i] = robot.Diagnostics
		if robot.Problem != "" && !lists[i].HasErrors() {
			lists[i] = append(lists[i], diag.FileError(robot.Arg, robot.Problem, ""))
		}
	}
	return lists, nil
}

func (j *job) readGo(r *robot) (err error) {
	r.goSource, err = gosource.Read(r.Arg, gosource.Options{Trust: j.options.Trust, OS: j.target.OS, Arch: j.target.Arch})
	if err != nil {
		return err
	}
	r.diagnose(r.goSource.Diagnostics)
	r.Hash = hashOf(r.goSource.Contents...)
	r.key = cache.KeyOf(string(j.tool), fmt.Sprint(j.target, j.options.Trust), r.goSource.Names, r.Hash)
	return nil
}

// checkGo examines all the Go robots with one run of the go command, which also compiles them for the link to come.
func (j *job) checkGo() error {
	robots := j.soundOf(roster.Go)
	if len(robots) == 0 {
		return nil
	}
	if err := j.open(); err != nil {
		return err
	}
	if err := j.forSound(roster.Go, j.stage); err != nil {
		return err
	}
	var paths []string
	for _, robot := range robots {
		paths = append(paths, robot.packagePaths()...)
	}
	slices.Sort(paths)
	defer mentionIfSlow("checking", len(robots))()
	loaded, err := j.toolchain(j.target).Load(slices.Compact(paths))
	if err != nil {
		return err
	}
	return j.forSound(roster.Go, func(r *robot) error {
		var own []*packages.Package
		for _, path := range r.packagePaths() {
			own = append(own, loaded[path])
		}
		return r.examine(own, j.options.Trust)
	})
}

func (j *job) stage(r *robot) error {
	r.staged = r.goSource.Stage(r.importPath(), string(r.key))
	return cache.Files(r.staged.Files).Write(j.module.Robot(r.key))
}

func (r *robot) packagePaths() (paths []string) {
	for _, folder := range r.staged.Folders {
		paths = append(paths, path.Join(r.importPath(), folder))
	}
	return paths
}
