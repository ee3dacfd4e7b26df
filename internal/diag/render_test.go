package diag

import (
	"strings"
	"testing"
)

// blame renders an error about the first "bad" in text.
func blame(text string, colour bool) string {
	start := Pos(strings.Index(text, "bad"))
	return List{NewSource("a.rt", text).Diagnose(Error, Span{start, start + 3}, "wrong", "fix it")}.Render(colour)
}

func TestRender(t *testing.T) {
	const want = "a.rt:2:6: error: wrong\n   2 | move bad\n     |      ^^^\n     = help: fix it\n\n"
	if got := blame("zap\nmove bad\n", false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := blame("bad", true); !strings.Contains(got, "\x1b[1;31m^^^\x1b[0m") {
		t.Errorf("no red caret in %q", got)
	}
}

func TestCaretStandsUnderTheBlame(t *testing.T) {
	long := strings.Repeat("x", 500)
	for _, test := range []struct{ line, shown, caret string }{
		{"\tx\tbad", "\tx\tbad", "\t \t^^^"},
		{"距離 = bad", "距離 = bad", "       ^^^"},
		{"e\u0301 🤖 bad", "e\u0301 🤖 bad", "     ^^^"},
		{"\x1b[2J\u202E bad", "\uFFFD[2J\uFFFD bad", "      ^^^"},
		{long + "bad" + long, "..." + long[:lead] + "bad" + long[:window-lead-3] + "...", strings.Repeat(" ", 3+lead) + "^^^"},
		{long + "bad", "..." + long[:window-3] + "bad", strings.Repeat(" ", window) + "^^^"},
	} {
		lines := strings.Split(blame(test.line, false), "\n")
		if lines[1] != "   1 | "+test.shown || lines[2] != "     | "+test.caret {
			t.Errorf("%q is shown as\n%s\n%s", test.line, lines[1], lines[2])
		}
	}
}
