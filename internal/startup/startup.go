// Package startup watches over the package-level initialisers of users' Go robots, which run before main.
//
// The linker makes each of a robot's packages call Enter before anything else, and main call Done.
package startup

import (
	"fmt"
	"os"
	"runtime/debug"
)

// TrialArgument, as an arena's only argument, makes it start up, say how far it gets, and exit.
const TrialArgument = "--trial-start"

// The lines of a trial.
const (
	Entering = "starting " // and a robot's id
	Finished = "started"
)

// Go's own limit on a stack takes seconds, and a gigabyte, to reach.
const trialStack = 128 << 20

var (
	stdout  = os.Stdout
	isTrial = len(os.Args) == 2 && os.Args[1] == TrialArgument
)

// Enter marks the start of a robot's initialisers. What they print goes to standard error.
func Enter(id string) struct{} {
	os.Stdout = os.Stderr
	if isTrial {
		debug.SetMaxStack(trialStack)
		fmt.Fprintln(stdout, "\n"+Entering+id)
	}
	return struct{}{}
}

// Done marks the end of all initialisers.
func Done() {
	os.Stdout = stdout
	if isTrial {
		fmt.Println("\n" + Finished)
		os.Exit(0)
	}
}
