package isolate

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/runtime/fault"
)

// How the Go runtime heads its account of a crash, and what it may say just before.
var (
	headlines = []string{"fatal error: ", "panic: "}
	preambles = []string{"runtime: goroutine stack exceeds", "runtime: out of memory"}
)

// beforeCrash returns how much of a child's output cannot be part of such an account.
func beforeCrash(printed []byte) int {
	safe := len(printed)
	for _, opening := range slices.Concat(headlines, preambles) {
		if at := bytes.Index(printed[:safe], []byte(opening)); at >= 0 {
			safe = at
		}
	}
	return safe
}

// splitCrash parts what a child printed from the account of its crash, which it sums up as a fault.
func splitCrash(output string) (printed string, crash *fault.Fault) {
	printed, traceback, crashed := strings.Cut(output, "\n\ngoroutine ")
	start, headline := -1, ""
	for _, opening := range headlines {
		if at := strings.LastIndex(printed, opening); at > start {
			start = at
			headline, _, _ = strings.Cut(printed[at+len(opening):], "\n")
		}
	}
	if !crashed || start < 0 {
		return output, nil
	}
	for _, opening := range preambles {
		if at := strings.LastIndex(printed[:start], opening); at >= 0 {
			start = at
		}
	}
	crash = &fault.Fault{Cause: fault.Crash, Detail: strings.TrimPrefix(headline, "runtime: ") + crashSite(traceback)}
	if headline == "stack overflow" || strings.Contains(headline, "out of memory") || strings.Contains(headline, "cannot allocate") {
		crash.Cause = fault.Memory
	}
	return printed[:start], crash
}

// crashSite names the innermost line that is the robot's own. A traceback gives each call as a function and a place.
func crashSite(traceback string) string {
	for goroutine := range strings.SplitSeq(traceback, "\n\n") {
		lines := strings.Split(goroutine, "\n")
		for i := 1; i+1 < len(lines); i++ {
			place, isCall := strings.CutPrefix(lines[i+1], "\t")
			if !isCall || inPlumbing(lines[i]) {
				continue
			}
			if strings.Contains(lines[i], "/robotalk/runtime") {
				break // a Script, whose body is another goroutine
			}
			place, _, _ = strings.Cut(path.Base(place), " +0x")
			place, _, _ = strings.Cut(place, " fp=0x")
			return " (" + place + ")"
		}
	}
	return ""
}

func inPlumbing(function string) bool {
	return strings.Contains(function, "/arena/isolate.") || slices.ContainsFunc(
		[]string{"runtime.", "internal/", "panic(", "iter.", "sync.", "created by "},
		func(prefix string) bool { return strings.HasPrefix(function, prefix) })
}
