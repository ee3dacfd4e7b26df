// Package startup watches over the package-level initialisers of users' Go robots, which run before main.
//
// The linker makes each of a robot's packages call Enter before anything else, and main call Done.
package startup

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
)

// TrialArgument makes an arena that is given no other start up, say how far it gets, and exit.
const TrialArgument = "--trial-start"

// Progress is the format of a trial's lines: who is about to start, and how many bytes of memory are in use so far.
const Progress = "starting %s %d\n"

// Main is who starts last, after every robot.
const Main = "main"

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
		report(id)
	}
	return struct{}{}
}

// Done marks the end of all initialisers.
func Done() {
	os.Stdout = stdout
	if isTrial {
		report(Main)
		os.Exit(0)
	}
}

func report(id string) {
	const worthCollecting = 16 << 20
	var memory runtime.MemStats
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > worthCollecting {
		runtime.GC()
		runtime.ReadMemStats(&memory)
	}
	fmt.Fprintf(stdout, "\n"+Progress, id, memory.HeapAlloc)
}
