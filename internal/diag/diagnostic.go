package diag

import "slices"

// Severity says whether a diagnostic stops the job.
type Severity string

// The severities, as they are printed.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Fault   Severity = "fault" // during a match
)

// Diagnostic is one message about a place in a file. It carries all that is needed to show it.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file"`
	Start    Position `json:"start"`
	End      Position `json:"end"`
	Message  string   `json:"message"`           // what was found
	Help     string   `json:"help,omitempty"`    // what to write instead; it may have several lines
	Excerpt  string   `json:"excerpt,omitempty"` // the line that Start is on
}

// Diagnose makes a diagnostic about a span of s.
func (s *Source) Diagnose(severity Severity, span Span, message, help string) Diagnostic {
	start := s.Position(span.Start)
	return Diagnostic{
		Severity: severity, File: s.Name, Start: start, End: s.Position(span.End),
		Message: message, Help: help, Excerpt: s.LineText(start.Line),
	}
}

// FileError makes an error about a file as a whole. It stands at the file's start.
func FileError(name, message, help string) Diagnostic {
	return NewSource(name, "").Diagnose(Error, Span{}, message, help)
}

// List is the diagnostics of a run, in the order to show them.
type List []Diagnostic

// HasErrors reports whether any diagnostic is an error.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error })
}
