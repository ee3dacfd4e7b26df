package main

import (
	"bytes"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/format"
	"github.com/robotalk/robotalk/internal/atomicfile"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

func fmtCommand() cli.Command {
	return cli.Command{
		Name:     "fmt",
		Args:     "FILE...",
		Summary:  "Print RoboTalk programs in the standard layout",
		About:    "Only the layout changes: the words, the comments and the meaning stay. A file with a syntax error is left alone.",
		Examples: []string{"fmt mine.rt", "fmt -w mine.rt"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			write := flags.BoolP("write", "w", false, "rewrite each file instead of printing it")
			return func(args []string) error { return formatAll(args, *write) }
		},
	}
}

// formatAll goes on past a file that fails.
func formatAll(args []string, write bool) (failure error) {
	if len(args) == 0 {
		return cli.Usagef("name the files to format, such as: fmt -w mine.rt")
	}
	for _, path := range expandFolders(args) {
		problems, err := formatFile(path, write)
		if err != nil {
			cli.Errorf("%s", cli.Explain(err))
		}
		if cli.Report(problems) != nil || err != nil {
			failure = cli.ErrReported
		}
	}
	return failure
}

// formatFile returns what is wrong with the file, or else any error in writing the result.
func formatFile(path string, write bool) (diag.List, error) {
	if roster.KindOf(path) == roster.Go {
		return diag.List{diag.FileError(path, "this is Go, not RoboTalk", "format Go with gofmt")}, nil
	}
	data, err := frontend.ReadFile(path)
	if err != nil {
		return unreadable(path, err), nil
	}
	formatted, problems := format.Source(path, data)
	switch {
	case len(problems) > 0 || write && bytes.Equal(formatted, data):
		return problems, nil
	case write:
		return nil, atomicfile.Write(path, formatted, 0o666)
	case cli.IsTerminal(os.Stdout): // a comment may hold anything
		lines := strings.Split(string(formatted), "\n")
		for i, line := range lines {
			lines[i] = text.Printable(line)
		}
		return nil, cli.Print(strings.Join(lines, "\n"))
	default:
		return nil, cli.Print(string(formatted))
	}
}
