package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen"
	"github.com/robotalk/robotalk/codegen/link"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/internal/atomicfile"
)

func genCommand() cli.Command {
	return cli.Command{
		Name:    "gen",
		Args:    "FILE",
		Summary: "Print the Go that a RoboTalk program compiles to",
		About: `By default this is the fast code that matches run. With --plain it is straight-line Go, to read and to carry on from.
Either is a Go robot that plays as the RoboTalk does.`,
		Examples: []string{"gen mine.rt", "gen --plain -o mine.go mine.rt"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			var g gen
			flags.BoolVar(&g.plain, "plain", false, "write straight-line Go, as a person would")
			flags.StringVarP(&g.out, "output", "o", "", "write the Go to `FILE`")
			flags.BoolVar(&g.admit.Strict, "strict", false, "accept the 2007 language only")
			return g.run
		},
	}
}

type gen struct {
	plain bool
	out   string
	admit roster.Options
}

func (g *gen) run(args []string) error {
	if len(args) != 1 {
		return cli.Usagef("name one RoboTalk file, such as: gen mine.rt")
	}
	path := args[0]
	if roster.KindOf(path) == roster.Go {
		return fmt.Errorf("%s is Go already: gen takes a RoboTalk file", path)
	}
	if err := checkNotInput(g.out, args); err != nil {
		return err
	}
	program, diagnostics, err := frontend.CompileFile(path, link.Dialect(g.admit))
	if err != nil {
		return err
	}
	if err := cli.Report(diagnostics); err != nil {
		return err
	}
	code, err := codegen.Generate(program, codegen.Options{Package: roster.NameOf(path), Plain: g.plain})
	if err != nil {
		return err
	}
	if g.out == "" {
		return cli.Print(string(code))
	}
	if err := checkNotHandWritten(g.out, code); err != nil {
		return err
	}
	return atomicfile.Write(g.out, code, 0o666)
}

// checkNotHandWritten fails if writing code to path could lose a robot, such as plain Go that has been carried on from.
func checkNotHandWritten(path string, code []byte) error {
	info, err := os.Stat(path)
	if filled := err == nil && info.Mode().IsRegular() && info.Size() > 0; !filled || roster.KindOf(path) == roster.NotSource {
		return nil
	}
	old, err := os.ReadFile(path)
	if err != nil || bytes.Equal(old, code) || bytes.HasPrefix(old, []byte("// "+codegen.Header)) {
		return err
	}
	return fmt.Errorf("%s already exists, and may hold work of your own: delete it first, or give -o another name", path)
}
