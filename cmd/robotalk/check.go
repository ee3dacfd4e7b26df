package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	goruntime "runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/intake"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/internal/diag"
)

// checkGCPercent trades memory for time: nearly all that a check allocates is in use until its file is done.
const checkGCPercent = 400

func checkCommand() cli.Command {
	return cli.Command{
		Name:    "check",
		Args:    "FILE...",
		Summary: "Show the errors and warnings in robots, without playing them",
		About: `A FILE is a RoboTalk program, a Go robot, or a folder that holds robots at any depth.
The exit code is 1 if there are errors. Warnings alone leave it 0.`,
		Examples: []string{"check mine.rt", "check --strict submissions/", "check --json mine.rt"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			c := check{admit: roster.Options{Game: roster.Hunt}}
			flags.BoolVar(&c.json, "json", false, "print the errors and warnings as JSON, with ranges")
			c.admit.AddFlags(flags)
			return c.run
		},
	}
}

type check struct {
	json  bool
	admit roster.Options
}

func (c *check) run(args []string) error {
	if len(args) == 0 {
		return cli.Usagef("name the files to check, such as: check mine.rt")
	}
	paths := expandFolders(args)
	found, err := c.checkAll(paths)
	if err != nil {
		return err
	}
	if c.json {
		return printDiagnostics(found)
	}
	if len(found) == 0 && cli.IsTerminal(os.Stderr) {
		fmt.Fprintf(os.Stderr, "No errors or warnings in %s.\n", cli.Count(len(paths), "robot", "robots"))
	}
	return cli.Report(found)
}

// checkAll checks RoboTalk on every core, and Go robots together. The diagnostics are in the order of paths.
func (c *check) checkAll(paths []string) (diag.List, error) {
	debug.SetGCPercent(checkGCPercent)
	found := make([]diag.List, len(paths))
	var goPaths []string
	var goPlaces []int
	var group errgroup.Group
	group.SetLimit(goruntime.GOMAXPROCS(0))
	for i, path := range paths {
		if roster.KindOf(path) == roster.Go {
			goPaths, goPlaces = append(goPaths, path), append(goPlaces, i)
			continue
		}
		group.Go(func() error {
			var err error
			if _, found[i], err = frontend.CompileFile(path, link.Dialect(c.admit)); err != nil {
				found[i] = unreadable(path, err)
			}
			return nil
		})
	}
	if len(goPaths) > 0 {
		group.Go(func() error {
			lists, err := link.Check(goPaths, c.admit.Trust)
			for i, list := range lists {
				found[goPlaces[i]] = list
			}
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(found...), err
}

func printDiagnostics(found diag.List) error {
	result := struct {
		Diagnostics diag.List `json:"diagnostics"`
	}{diag.List{}}
	for _, d := range found {
		d.Excerpt = "" // an editor has the line, which may be very long
		result.Diagnostics = append(result.Diagnostics, d)
	}
	if err := cli.PrintJSON(result); err != nil || !found.HasErrors() {
		return err
	}
	return cli.ErrReported
}

// expandFolders puts in each folder's place the robots that a tournament would find there, if there are any.
func expandFolders(args []string) (paths []string) {
	for _, arg := range args {
		if found := intake.Expand([]string{arg}); len(found) > 0 {
			paths = append(paths, found...)
		} else {
			paths = append(paths, arg)
		}
	}
	return paths
}

// unreadable turns the failure to read a file into an error about it.
func unreadable(path string, err error) diag.List {
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		return diag.List{diag.FileError(path, "this folder holds no RoboTalk program", "a program's name ends with .rt or .txt")}
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return diag.List{diag.FileError(path, "cannot read this file: "+err.Error(), "")}
}
