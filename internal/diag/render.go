package diag

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/internal/text"
)

// A line longer than window characters is shown in part, from lead characters before the caret.
const (
	window = 120
	lead   = 50
)

// style is the parameters of a terminal's colour sequence.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

// palette says whether to use colour.
type palette bool

func (p palette) paint(s style, content string) string {
	if !p {
		return content
	}
	return "\x1b[" + string(s) + "m" + content + "\x1b[0m"
}

func (s Severity) style() style {
	if s == Warning {
		return yellow
	}
	return red
}

// Headline is the first line of d: FILE:LINE:COLUMN: severity: message.
func (d Diagnostic) Headline() string { return d.headline(false) }

func (d Diagnostic) headline(colours palette) string {
	place := fmt.Sprintf("%s:%d:%d:", text.Printable(d.File), d.Start.Line, d.Start.Column)
	return colours.paint(bold, place) + " " + colours.paint(d.Severity.style(), string(d.Severity)+":") + " " +
		colours.paint(bold, text.Printable(d.Message))
}

// Render shows every diagnostic in full, with terminal colours if asked.
func (l List) Render(colour bool) string {
	var out strings.Builder
	for _, d := range l {
		d.render(&out, palette(colour))
	}
	return out.String()
}

func (d Diagnostic) render(out *strings.Builder, colours palette) {
	number := strconv.Itoa(d.Start.Line)
	margin := max(len(number), 3) + 1
	gutter := func(label, bar string) string { return colours.paint(blue, fmt.Sprintf("%*s %s", margin, label, bar)) }

	fmt.Fprintln(out, d.headline(colours))
	if d.Excerpt != "" {
		before, marked, after := d.cutExcerpt()
		carets := strings.Repeat("^", max(1, len(blanks(marked))))
		fmt.Fprintln(out, gutter(number, "|"), before+marked+after)
		fmt.Fprintln(out, gutter("", "|"), blanks(before)+colours.paint(d.Severity.style(), carets))
	}
	label := gutter("", "=") + " " + colours.paint(cyan, "help:")
	for line := range strings.Lines(d.Help) {
		fmt.Fprintln(out, label, text.Printable(strings.TrimSuffix(line, "\n")))
		label = strings.Repeat(" ", margin+len(" = help:"))
	}
	fmt.Fprintln(out)
}

// cutExcerpt splits the line around what is blamed, made printable and short enough to read.
func (d Diagnostic) cutExcerpt() (before, marked, after string) {
	line := []rune(d.Excerpt)
	start, end := min(max(d.Start.Column-1, 0), len(line)), len(line)
	if d.End.Line <= d.Start.Line {
		end = min(max(d.End.Column-1, start), end)
	}
	from, to := 0, len(line)
	if len(line) > window {
		from = min(max(start-lead, 0), len(line)-window)
		to = from + window
		end = min(end, to)
	}
	before, marked, after = string(line[from:start]), string(line[start:end]), string(line[end:to])
	if from > 0 {
		before = "..." + before
	}
	if to < len(line) {
		after += "..."
	}
	return text.Printable(before), text.Printable(marked), text.Printable(after)
}

// blanks returns white space as wide as s is on a terminal. Tabs stay tabs, so any tab width gives the same.
func blanks(s string) string {
	parts := strings.Split(s, "\t")
	for i, part := range parts {
		parts[i] = strings.Repeat(" ", text.Width(part))
	}
	return strings.Join(parts, "\t")
}
