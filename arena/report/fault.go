package report

import (
	"fmt"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// explainFault shows where a robot faulted, and why.
func explainFault(entry roster.Entry, player hunt.Player, _ bool) string {
	if player.Fault.Line == 0 {
		return text.Printable("  "+player.Fault.Error()) + "\n"
	}
	line := diag.NewSource(entry.File, entry.Source).LineText(player.Fault.Line)
	return text.Printable(fmt.Sprintf("  %s:%d: %s", entry.File, player.Fault.Line, line)) + "\n"
}
