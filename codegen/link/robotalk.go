package link

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

const (
	generatedFile = "robot.go"
	hugeFile      = 3 << 20 // past this many bytes of Go, a quick build matters more than the last of a robot's speed
)

// Dialect is the RoboTalk that options admit.
func Dialect(options roster.Options) syntax.Dialect {
	if options.Strict {
		return syntax.Strict
	}
	return syntax.Extended
}

func (j *job) readRoboTalk(r *robot) (err error) {
	if r.text, err = frontend.ReadFile(r.Arg); err != nil {
		return err
	}
	r.game, r.File, r.Hash = roster.Hunt, r.Arg, hashOf(r.text)
	r.key = cache.KeyOf(string(j.tool), filepath.Base(r.File), r.Hash)
	return nil
}

func (j *job) compile(r *robot) error {
	program, diagnostics := frontend.Compile(r.File, r.text, Dialect(j.options))
	r.diagnose(diagnostics)
	if program != nil {
		r.program, r.Fingerprint = program, frontend.Fingerprint(program.File)
	}
	return nil
}

// generate writes the robot's package, unless an earlier run has.
func (j *job) generate(r *robot) error {
	folder := j.module.Robot(r.key)
	if cache.Touch(folder) && exists(filepath.Join(folder, generatedFile)) {
		return nil
	}
	code, err := codegen.Generate(r.program, codegen.Options{Package: "robot"})
	if err != nil {
		return fmt.Errorf("%s: %w", r.File, err)
	}
	return cache.Files{generatedFile: code}.Write(folder)
}

func (j *job) hugePackages() (paths []string) {
	for _, robot := range j.soundOf(roster.RoboTalk) {
		if info, err := os.Stat(filepath.Join(j.module.Robot(robot.key), generatedFile)); err == nil && info.Size() > hugeFile {
			paths = append(paths, robot.importPath())
		}
	}
	return paths
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
