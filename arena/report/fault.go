package report

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/report/internal/outline"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// explainFault shows where a robot faulted, and why.
func explainFault(entry roster.Entry, player hunt.Player, colour bool) string {
	source, line := diag.NewSource(entry.File, entry.Source), player.Fault.Line
	if source.LineText(line) == "" {
		return text.Printable("  "+player.Fault.Error()) + "\n"
	}
	lines := outline.Read(entry.Source)
	code := lines[line].Code
	start, end := len(code)-len(strings.TrimLeftFunc(code, unicode.IsSpace)), len(strings.TrimRightFunc(code, unicode.IsSpace))

	message, help := player.Fault.Error(), ""
	switch player.Fault.Cause {
	case fault.Division:
		if at := strings.IndexAny(code, "/%"); at >= 0 && at == strings.LastIndexAny(code, "/%") {
			start, end = at, at+1
		}
		message = "division by zero: the number on the right of `/` or `%` was 0"
		help = "test that number with `if` first; a variable that has not been assigned is 0"
	case fault.Depth:
		message = "this call went past the depth limit, with 10,000 calls already in progress"
		help = "a method that calls itself needs a case in which it returns without doing so; to go on for ever, use `while 1 = 1 {`"
	case fault.Steps:
		message = "the robot ran out of steps: " + spinner(lines, line) + " without acting"
		help = describeSenses(player.LastSenses) + "\n" +
			"only actions end a turn (`move`, `turn`, `take`, `drop` and `zap`), and until then nothing that it senses can change\n" +
			"give it an action for that case, such as `turn left`; it has 1,000,000 steps, and each action gives back 25,000"
	}
	at := source.LineStart(line)
	span := diag.Span{Start: at + diag.Pos(min(start, end)), End: at + diag.Pos(end)}
	return strings.TrimSuffix(diag.List{source.Diagnose(diag.Fault, span, message, help)}.Render(colour), "\n")
}

// spinner says what used up the steps of a robot that stopped at a line.
func spinner(lines outline.Outline, line int) string {
	switch loop := lines.Loop(line); loop {
	case 0:
		return "it kept calling methods"
	case line:
		return "this loop kept going round"
	default:
		return fmt.Sprintf("the loop on line %d kept going round", loop)
	}
}

func describeSenses(senses runtime.Senses) string {
	return fmt.Sprintf("it was at row %d, column %d, facing %s and seeing %s at distance %d",
		senses.Row, senses.Column, senses.Heading, senses.Seen, senses.Distance)
}
