// Arena plays matches between the stock robots. It needs no Go toolchain, and has no compiler.
package main

import (
	"os"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/command"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
)

func main() { os.Exit(cli.Main(command.Root(&roster.Roster{Stock: stock.Entries()}))) }
