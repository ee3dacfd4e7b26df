// Robotalk compiles RoboTalk and Go robots to native code, and plays matches between them.
package main

import (
	"os"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/command"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/codegen/link"
)

func main() {
	robots := &roster.Roster{Stock: stock.Entries(), Link: link.HandOver}
	root := command.Root(robots)
	root.Summary = "Compile RoboTalk and Go robots to native code, and play matches between them"
	root.Examples = []string{"init mine", "run mine.rt hunter", "run --matches 10000 mine.rt sweeper wanderer hunter"}
	root.Commands = append([]cli.Command{
		initCommand(),
		checkCommand(),
		fmtCommand(),
		genCommand(),
		buildCommand(robots),
	}, root.Commands...)
	os.Exit(cli.Main(root))
}
