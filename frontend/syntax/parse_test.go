package syntax

import (
	"strings"
	"testing"

	"github.com/robotalk/robotalk/internal/diag"
)

// bracketed returns a node's text with brackets around each part that has parts, so it shows shape and spans at once.
func bracketed(text string, node Node) string {
	var out strings.Builder
	span := node.Extent()
	at := span.Start
	Children(node, func(child Node) {
		out.WriteString(text[at:child.Extent().Start] + bracketed(text, child))
		at = child.Extent().End
	})
	if at == span.Start {
		return text[span.Start:span.End]
	}
	return "[" + out.String() + text[at:span.End] + "]"
}

func TestShapes(t *testing.T) {
	for _, want := range []string{
		"[move [1 + [2 * 3 % 4] - [-[+5]]]]",
		"[x = [[([1 + 2])] * [f(a, [b - 1])]]]",
		"[if [[a < 1] or [[not [b = 2]] and seeing FUEL] or facing north] { zap }]",
		"[if [[[[([(a)])] * 2] + 1] > [(b)]] { }]",
		"[while [[([[[(a)] = 1] or holding FUEL])] and [holding = [holding(1)]]] { }]",
		"[if [not [([([not [not [1 == 1]]])])]] { }]",
		"[if [a = 1]\n{ }\n\nelse if [a = 2] { return } else { [return 1] }]",
		"[repeat 2 {[repeat n {[move[(5)]]}]}]",
	} {
		text := strings.NewReplacer("[", "", "]", "").Replace(want)
		file, problems := Parse(diag.NewSource("a.rt", text+" // the end\n"), Extended)
		if len(problems) > 0 {
			t.Fatal(problems.Render(false))
		}
		if got := bracketed(text, file.Main[0]); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
