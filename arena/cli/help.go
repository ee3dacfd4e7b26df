package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/internal/spell"
)

func (c Command) help(path string, flags *pflag.FlagSet) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s.\n\nUsage:\n  %s\n", c.Summary, c.usage(path, flags))
	if c.About != "" {
		fmt.Fprintf(&out, "\n%s\n", strings.TrimSpace(c.About))
	}
	if len(c.Commands) > 0 {
		out.WriteString("\nCommands:\n")
		for _, command := range c.Commands {
			if !command.Hidden {
				fmt.Fprintf(&out, "  %-12s %s\n", command.Name, command.Summary)
			}
		}
	}
	if flags != nil && flags.HasAvailableFlags() {
		const switches = "[=true|false]" // true, but only clutter to a beginner
		out.WriteString("\nFlags:\n" + strings.ReplaceAll(flags.FlagUsagesWrapped(100), switches, strings.Repeat(" ", len(switches))))
	}
	if len(c.Examples) > 0 {
		out.WriteString("\nExamples:\n")
		for _, example := range c.Examples {
			fmt.Fprintf(&out, "  %s %s\n", Program(), example)
		}
	}
	if len(c.Commands) > 0 {
		fmt.Fprintf(&out, "\nRun '%s COMMAND --help' for a command's flags and examples.\n", path)
	}
	return out.String()
}

func (c Command) usage(path string, flags *pflag.FlagSet) string {
	if flags == nil {
		return path + " COMMAND"
	}
	if flags.HasAvailableFlags() {
		path += " [flags]"
	}
	return strings.TrimSpace(path + " " + c.Args)
}

func explainFlag(err error, flags *pflag.FlagSet) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		word := "--" + unknown.GetSpecifiedName()
		if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
			word = "-" + shorthands
		}
		return fmt.Errorf("there is no flag %s%s", word, DidYouMean(word, names))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.As(err, new(*strconv.NumError)) {
		return fmt.Errorf("--%s cannot be %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return err
}

// DidYouMean returns "; did you mean X?" for the choice nearest to word, or "" if none is near.
func DidYouMean(word string, choices []string) string {
	if nearest := spell.Closest(word, slices.Values(choices)); nearest != "" {
		return "; did you mean " + nearest + "?"
	}
	return ""
}
