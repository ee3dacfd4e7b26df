package command

import (
	"fmt"
	goruntime "runtime"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/internal/version"
)

func versionCommand() cli.Command {
	return cli.Command{
		Name:     "version",
		Summary:  "Print the version",
		Examples: []string{"version"},
		Setup: func(*pflag.FlagSet) cli.Runner {
			return func(args []string) error {
				if len(args) > 0 {
					return cli.Usagef("version takes no arguments")
				}
				return cli.Print(fmt.Sprintf("robotalk %s (%s, %s/%s)\n", version.Number, goruntime.Version(), goruntime.GOOS, goruntime.GOARCH))
			}
		},
	}
}
