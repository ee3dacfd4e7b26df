package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/runtime"
)

// senses says what a robot saw and smelled before it took a turn.
func senses(turn huntreplay.Turn) string {
	var smelled []string
	for thing := runtime.Fuel; thing <= runtime.Enemy; thing++ {
		if turn.Smelled.Has(thing) {
			smelled = append(smelled, thing.String())
		}
	}
	return fmt.Sprintf("saw %s at distance %d, and smelled %s", turn.Seen, turn.Distance, cmp.Or(strings.Join(smelled, ", "), "nothing"))
}

// stack lists the calls in progress at a robot's latest turn, innermost first. A star marks each variable that has changed.
func stack(cursor *huntreplay.Cursor, seat int) (lines []string) {
	frames, skipped := cursor.Stack(seat)
	for i, frame := range frames {
		if skipped > 0 && i == len(frames)-1 {
			lines = append(lines, "... "+cli.Count(skipped, "more call", "more calls"))
		}
		var variables []string
		for _, v := range frame.Variables {
			star := ""
			if v.Changed {
				star = "*"
			}
			variables = append(variables, fmt.Sprintf("%s%s = %d", star, v.Name, v.Value))
		}
		if frame.More > 0 {
			variables = append(variables, "and "+cli.Count(frame.More, "more", "more"))
		}
		line := fmt.Sprintf("in %s, line %d", cmp.Or(frame.Method, "the main program"), frame.Line)
		if len(variables) > 0 {
			line += ": " + strings.Join(variables, ", ")
		}
		lines = append(lines, line)
	}
	return lines
}
