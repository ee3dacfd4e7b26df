package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link"
	"github.com/robotalk/robotalk/internal/atomicfile"
	"github.com/robotalk/robotalk/internal/text"
)

func buildCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    "build",
		Args:    "-o OUT ROBOT...",
		Summary: "Make a standalone arena with these robots linked in",
		About: `The result is one static file that needs no Go. It has every command that needs no compiler, and the stock robots.
It knows each robot by its bare name; one of yours takes the place of a stock robot of the same name.
Set GOOS and GOARCH to build for another system.`,
		Examples: []string{"build -o mine mine.rt", "build -o final class/*.rt bot.go"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			var options roster.Options
			out := flags.StringP("output", "o", "", "write the arena to `OUT`")
			options.AddFlags(flags)
			return func(args []string) error { return build(robots, args, options, *out) }
		},
	}
}

func build(robots *roster.Roster, args []string, options roster.Options, out string) error {
	if out == "" || len(args) == 0 {
		return cli.Usagef("name the file to make and the robots to link, such as: build -o mine mine.rt")
	}
	if err := checkBinaryOutput(out); err != nil {
		return err
	}
	var paths, stock []string
	var others []roster.Entry
	for _, arg := range args {
		entry, isSource := robots.Identify(arg, options.Game)
		switch {
		case entry.Command != nil:
			return fmt.Errorf("%s is a program of its own, and cannot be linked in", arg)
		case !isSource:
			stock, others = append(stock, arg), append(others, entry)
		case !slices.Contains(paths, arg):
			paths = append(paths, arg)
		}
	}
	if err := roster.Report(others); err != nil {
		return err
	}
	if err := checkNotInput(out, paths); err != nil {
		return err
	}
	binary, given, err := link.Build(paths, stock, options)
	if err != nil {
		return err
	}
	if err := writeExecutable(out, binary); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, text.Printable("Built "+out+" with "+strings.Join(given, ", ")+"."))
	return nil
}

// checkBinaryOutput catches "build -o a.rt b.rt", in which the arena's name was left out.
func checkBinaryOutput(out string) error {
	if info, err := os.Stat(out); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: give -o the name of the file to make", out)
	}
	if roster.KindOf(out) != roster.NotSource {
		return fmt.Errorf("%s is a name for a robot's source, which build never overwrites: give -o a name such as %s", out, roster.NameOf(out))
	}
	return nil
}

// checkNotInput fails if out is one of the inputs under any name.
func checkNotInput(out string, inputs []string) error {
	if old, err := os.Stat(out); err == nil {
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(old, info) {
				return fmt.Errorf("writing %s would overwrite the robot %s: give -o another name", out, input)
			}
		}
	}
	return nil
}

func writeExecutable(path string, binary []byte) error {
	if err := atomicfile.Write(path, binary, 0o777); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	readable := info.Mode().Perm() & 0o444 // a file that was there has kept its permissions
	return os.Chmod(path, info.Mode().Perm()|readable>>2)
}
