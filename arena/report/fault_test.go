package report

import (
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func TestExplainFault(t *testing.T) {
	const source = `while row > 1 { zap } /* while {
*/ while not seeing FUEL
{
  repeat 3 { x = 1 } // }
  think()
}
move 1 / x // a/b
again(1)
define think
  repeat 2 { }
end
define again(n)
  again(n + 1)
end
`
	senses := runtime.Senses{Row: 1, Column: 2, Distance: 7, Heading: runtime.South, Seen: runtime.Wall}
	for _, test := range []struct {
		cause fault.Cause
		line  int
		want  string
	}{
		{fault.Steps, 2, "a.rt:2:4: fault: the robot ran out of steps: this loop kept going round without acting\n   2 | */ while not"},
		{fault.Steps, 2, "row 1, column 2, facing south and seeing WALL at distance 7\n             only actions end a turn"},
		{fault.Steps, 4, "the loop on line 2"},
		{fault.Steps, 5, "the loop on line 2"},
		{fault.Steps, 10, "the loop on line 2"},
		{fault.Steps, 13, "it kept calling methods"},
		{fault.Division, 7, "   7 | move 1 / x // a/b\n     |        ^\n"},
		{fault.Depth, 13, "10,000 calls already in progress\n  13 |   again(n + 1)\n"},
		{fault.Panic, 0, "  panic\n"},
		{fault.Steps, 99, "  steps\n"},
	} {
		player := hunt.Player{Fault: &fault.Fault{Cause: test.cause, Line: test.line}, LastSenses: senses}
		if got := explainFault(roster.Entry{File: "a.rt", Source: source}, player, false); !strings.Contains(got, test.want) {
			t.Errorf("%s on line %d: want %q in\n%s", test.cause, test.line, test.want, got)
		}
	}
}
