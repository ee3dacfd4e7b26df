package diag

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/internal/text"
)

// Headline is the first line of d: FILE:LINE:COLUMN: severity: message.
func (d Diagnostic) Headline() string {
	return text.Printable(fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Start.Line, d.Start.Column, d.Severity, d.Message))
}

// Render shows every diagnostic in full, with terminal colours if asked.
func (l List) Render(_ bool) string {
	var out strings.Builder
	for _, d := range l {
		fmt.Fprintf(&out, "%s\n%s\n%s\n", d.Headline(), text.Printable(d.Excerpt), text.Printable(d.Help))
	}
	return out.String()
}
