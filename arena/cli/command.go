// Package cli runs a tree of commands: their flags, help, errors and exit codes.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/internal/text"
)

// Command is a verb on the command line, or a group of them.
type Command struct {
	Name     string
	Args     string   // as in the usage line, such as "ROBOT..."
	Summary  string   // one line, with no full stop
	About    string   // more for --help
	Examples []string // each without the program's name
	Hidden   bool     // for the program's own use

	// Setup declares the flags, and returns what runs once they are parsed. A group has Commands instead.
	Setup    func(*pflag.FlagSet) Runner
	Commands []Command

	Absent map[string]string // for a group: why a command that people may expect is not in it
}

// Runner does a command's job, given the arguments that are not flags.
type Runner func(args []string) error

// The exit codes.
const (
	exitDone     = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// ErrReported means bad input that has already been explained on standard error.
var ErrReported = errors.New("reported")

type usageError struct{ error }

// Usagef returns an error that exits with 2 and points to the help. Any other error exits with 1.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Program is the name by which the user knows this program. A linked arena keeps the tool's name.
func Program() string { return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") }

// Main runs the command that os.Args names, and returns the exit code.
func Main(root Command) int {
	path, err := root.run(Program(), os.Args[1:])
	if err == nil {
		return exitDone
	}
	if errors.Is(err, ErrReported) {
		return exitBadInput
	}
	Errorf("%s", Explain(err))
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", path)
		return exitBadUsage
	}
	return exitBadInput
}

// Errorf writes a message of one or more lines to standard error, under the program's name.
func Errorf(format string, args ...any) {
	for line := range strings.SplitSeq(Program()+": "+fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(os.Stderr, text.Printable(line))
	}
}

// Explain words an error for people, leaving out the name of the system call that failed.
func Explain(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return strings.Replace(err.Error(), failure.Error(), failure.Path+": "+failure.Err.Error(), 1)
	}
	return err.Error()
}

// run returns the words that named the command which ran, and its error.
func (c Command) run(path string, args []string) (string, error) {
	if c.Setup == nil {
		return c.dispatch(path, args)
	}
	flags := pflag.NewFlagSet(path, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	runner := c.Setup(flags)
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		return path, Print(c.help(path, flags))
	case err != nil:
		return path, usageError{explainFlag(err, flags)}
	}
	return path, runner(flags.Args())
}

func (c Command) dispatch(path string, args []string) (string, error) {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, c.help(path, nil), "\n")
		return path, Usagef("name a command")
	}
	word, rest := args[0], args[1:]
	if word == "help" && len(rest) > 0 {
		return c.dispatch(path, append(slices.Clone(rest), "--help"))
	}
	if word == "help" || word == "--help" || word == "-h" {
		return path, Print(c.help(path, nil))
	}
	var names []string
	for _, command := range c.Commands {
		if command.Name == word || word == "--version" && command.Name == "version" {
			return command.run(path+" "+command.Name, rest)
		}
		if !command.Hidden {
			names = append(names, command.Name)
		}
	}
	if strings.HasPrefix(word, "-") {
		return path, Usagef("name a command before any flag, as in '%s %s %s'", path, names[0], word)
	}
	if why, ok := c.Absent[word]; ok {
		return path, Usagef("there is no command %q: %s", word, why)
	}
	return path, Usagef("there is no command %q%s", word, DidYouMean(word, names))
}
