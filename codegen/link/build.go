package link

import (
	"os"
	"path/filepath"
	"time"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/toolchain"
)

// linkForHost builds an arena that starts. Each Go robot that breaks at start-up is given a Problem, and left out.
// If that leaves none, the path is "".
func (j *job) linkForHost(given []string) (binary string, err error) {
	for {
		if binary, err = j.link(given, toolchain.Host()); err != nil || len(j.soundOf(roster.Go)) == 0 {
			return binary, err
		}
		if started, err := j.tryStart(binary); err != nil || started {
			return binary, err
		}
		if len(j.sound()) == 0 {
			return "", nil
		}
	}
}

// linkStandalone builds an arena for the job's target, and fails if any robot breaks at start-up.
// A trusted robot for another system may not even compile for this one, so it goes untried.
func (j *job) linkStandalone(given []string) (string, error) {
	isHost := j.target == toolchain.Host()
	if isHost || len(j.soundOf(roster.Go)) > 0 && !j.options.Trust {
		binary, err := j.linkForHost(given)
		if err == nil {
			err = roster.Report(j.entries())
		}
		if err != nil || isHost {
			return binary, err
		}
	}
	return j.link(given, j.target)
}

// link builds an arena of the sound robots, and returns the path of its binary, which lasts until close.
func (j *job) link(given []string, target toolchain.Target) (string, error) {
	if err := j.open(); err != nil {
		return "", err
	}
	builtBefore := filepath.Join(j.module.Dir, "built-"+target.OS+"-"+target.Arch)
	if exists(builtBefore) {
		defer mentionIfSlow("compiling", len(j.sound()))()
	} else {
		cli.Errorf("the first build for %s compiles the whole arena, which can take a minute; later ones are quick", target)
	}
	if err := j.forSound(roster.RoboTalk, j.generate); err != nil {
		return "", err
	}
	main, err := mainFile(j.robots, given)
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(j.work, "main.go"), main, 0o600); err != nil {
		return "", cache.Unusable(err)
	}
	binary := filepath.Join(j.work, "arena.exe")
	if err := j.toolchain(target).Build(j.work, binary, j.hugePackages()); err != nil {
		return "", err
	}
	return binary, os.WriteFile(builtBefore, nil, 0o600)
}

// mentionIfSlow tells a person who is kept waiting what for, unless done is called first.
func mentionIfSlow(doing string, robots int) (done func() bool) {
	return time.AfterFunc(2*time.Second, func() {
		if cli.IsTerminal(os.Stderr) {
			cli.Errorf("still %s %s", doing, cli.Count(robots, "robot", "robots"))
		}
	}).Stop
}
