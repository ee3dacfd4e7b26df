// Package report collects the diagnostics of one stage about one file.
package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/robotalk/robotalk/internal/diag"
)

// Most is how many diagnostics a stage gives before it stops.
const Most = 50

// longestQuote is how many characters of a user's text a message repeats.
const longestQuote = 60

// Log is diagnostics of one severity.
type Log struct {
	Source   *diag.Source
	Severity diag.Severity
	List     diag.List
}

// Add reports what was found at span and what to write instead. After Most, it says that there are more.
func (l *Log) Add(span diag.Span, message, help string) {
	if l.Full() {
		return
	}
	if len(l.List) == Most {
		message = fmt.Sprintf("there are more than %d %ss, so the rest are not shown", Most, l.Severity)
		help = "fix these, then try again"
	}
	l.List = append(l.List, l.Source.Diagnose(l.Severity, span, message, help))
}

// Full reports whether Add has stopped listening, so that a stage need not work out more advice.
func (l *Log) Full() bool { return len(l.List) > Most }

// Sorted returns the diagnostics in source order, with the one that says that there are more at the end.
func (l *Log) Sorted() diag.List {
	slices.SortStableFunc(l.List[:min(len(l.List), Most)], func(a, b diag.Diagnostic) int {
		return cmp.Or(a.Start.Line-b.Start.Line, a.Start.Column-b.Start.Column)
	})
	return l.List
}

// Text returns the source text of span, shortened to fit in a message.
func (l *Log) Text(span diag.Span) string { return Clip(l.Source.Text[span.Start:span.End]) }

// Clip shortens a user's text to fit in a message.
func Clip(text string) string {
	count := 0
	for at := range text {
		if count++; count > longestQuote {
			return text[:at] + "..."
		}
	}
	return text
}

// Count is "1 argument", "2 arguments" or "no arguments".
func Count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
