package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/cmd/robotalk/internal/starter"
	"github.com/robotalk/robotalk/internal/text"
)

const starterName = "mine"

func initCommand() cli.Command {
	return cli.Command{
		Name:    "init",
		Args:    "[NAME]",
		Summary: "Start a new robot",
		About: `It writes a small working robot to NAME.rt or, with --go, to the folder NAME. The default NAME is ` + starterName + `.
A Go robot's folder is a module with a sample test, ready for an editor and for go test. No file is ever overwritten.`,
		Examples: []string{"init", "init scout", "init --go scout"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			inGo := flags.Bool("go", false, "start a Go robot, not a RoboTalk one")
			return func(args []string) error {
				if len(args) > 1 || slices.Contains(args, "") {
					return cli.Usagef("give the robot one name, such as: init scout")
				}
				name := append(args, starterName)[0]
				if *inGo {
					return startGo(name)
				}
				return startRoboTalk(name)
			}
		},
	}
}

func startRoboTalk(path string) error {
	switch {
	case strings.EqualFold(filepath.Ext(path), ".go"):
		return cli.Usagef("for a Go robot, use: init --go %s", roster.NameOf(path))
	case os.IsPathSeparator(path[len(path)-1]) || strings.Trim(filepath.Base(path), ".") == "":
		path = filepath.Join(path, starterName+".rt")
	case roster.KindOf(path) != roster.RoboTalk:
		path += ".rt"
	}
	if err := createAll(filepath.Dir(path), map[string][]byte{filepath.Base(path): starter.RoboTalk}); err != nil {
		return err
	}
	return welcome(path, path)
}

func startGo(folder string) error {
	if _, err := os.Lstat(folder); err != nil && roster.KindOf(folder) != roster.NotSource {
		return cli.Usagef("a Go robot is a folder, so leave out the extension: init --go %s", roster.NameOf(folder))
	}
	if roster.KindOf(folder) != roster.NotSource {
		return fmt.Errorf("%s already holds a robot, and init overwrites nothing: give another name", folder)
	}
	if err := createAll(folder, starter.Go()); err != nil {
		return err
	}
	return welcome(filepath.Join(folder, "robot.go")+" and a test for it", folder)
}

func welcome(wrote, robot string) error {
	if strings.HasPrefix(robot, "-") {
		robot = "./" + robot
	}
	return cli.Print(fmt.Sprintf("Wrote %s. To play it:\n  %s\n", text.Printable(wrote), cli.CommandLine("run", robot, "wanderer")))
}

// createAll writes new files in a folder: all of them, or none.
func createAll(folder string, files map[string][]byte) error {
	var created []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := create(path, files[name]); err != nil {
			for _, path := range created {
				_ = os.Remove(path)
			}
			return err
		}
		created = append(created, path)
	}
	return nil
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s already exists, and init overwrites nothing: give another name", path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
