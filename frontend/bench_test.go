package frontend_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// shape is a kind of program that can be made at any size.
type shape struct {
	name       string
	main, unit string // unit is repeated, with its number for @ and the next for $
	last       string
	fails      bool
}

func (s shape) program(lines int) []byte {
	var main, rest strings.Builder
	count := (lines - 4) / strings.Count(s.main+s.unit, "\n")
	for i := range count {
		main.WriteString(numbered(s.main, i))
		rest.WriteString(numbered(s.unit, i))
	}
	return []byte(main.String() + rest.String() + numbered(s.last, count))
}

func numbered(text string, n int) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "@", fmt.Sprint(n)), "$", fmt.Sprint(n+1))
}

func shapes(tb testing.TB) []shape {
	const chainEnd = "define m@\nzap\nend\nm0()\n"
	robot := string(read(tb, "testdata/robots/mapper.rt"))
	robot = regexp.MustCompile(`\b(fetch|nearest|isCleared|bit|square)\b`).ReplaceAllString(robot, "$1@")
	return []shape{
		{name: "ordinary", main: "robot@()\n", unit: "define robot@\n" + strings.Replace(robot, "\ndefine", "end\ndefine", 1)},
		{name: "flat", main: "x = x + 1\nif seeing FUEL and distance > x % 3 {\n  move distance - 1\n}\n"},
		{name: "deep calls", unit: "define m@\n  x = x + 1\n  m$()\nend\n", last: chainEnd},
		{name: "deep names", unit: "define m@\n  v$ = v@ + 1\n  m$()\nend\n", last: chainEnd},
		{name: "one cycle", unit: "define m@\n  v$ = v@ + 1\n  m$()\nend\n", last: "define m@\nm0()\nend\nm0()\n"},
		{name: "many names", main: "v$ = v@ * 2 + row\n"},
		{name: "shared scratch", main: "v@ = 0\nm@()\nmove v@\n", unit: "define m@\n  v@ = row\n  move v@\nend\n"},
		{name: "many warnings", main: "value@ = valeu@\n"},
		{name: "many errors", main: "mehtod@()\n", unit: "define method@\n  zap\nend\n", fails: true},
	}
}

// However large the file, the warnings have effort left for a mistake at its end.
func TestWarningsAtTheEndOfLargePrograms(t *testing.T) {
	const mistakes = "k = distance\nspoil()\nmove k + lost\ndefine spoil\nk = 2\nmove k\nlost = 1\nend\n"
	for _, s := range shapes(t) {
		if s.fails || s.name == "many warnings" {
			continue
		}
		_, problems := frontend.Compile("a.rt", append(s.program(frontend.MaxLines-10), mistakes...), syntax.Extended)
		if shown := problems.Render(false); !strings.Contains(shown, "`k` overwrites") || !strings.Contains(shown, "`lost` is 0 here") {
			t.Errorf("%s: got\n%s", s.name, shown)
		}
	}
}

// BenchmarkCheck compiles each shape at two sizes. Time is linear where lines/s is about the same for both.
func BenchmarkCheck(b *testing.B) {
	for _, s := range shapes(b) {
		for _, lines := range []int{frontend.MaxLines / 10, frontend.MaxLines} {
			data := s.program(lines)
			b.Run(fmt.Sprintf("%s/%d", s.name, lines), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, problems := frontend.Compile("a.rt", data, syntax.Extended); problems.HasErrors() != s.fails {
						b.Fatal(problems.Render(false))
					}
				}
				b.ReportMetric(float64(b.N*strings.Count(string(data), "\n"))/b.Elapsed().Seconds(), "lines/s")
			})
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for name, text := range map[string]string{
		"bytes":          strings.Repeat("zap ", frontend.MaxBytes),
		"lines":          strings.Repeat("\n", frontend.MaxBytes),
		"nesting":        "if " + strings.Repeat("(", frontend.MaxBytes-3),
		"one bad line":   "zap " + strings.Repeat("{a b}", 150_000) + strings.Repeat("\ndefine method\nend", 10_000),
		"nested methods": "repeat 1 {\n" + strings.Repeat("define a\nend\n", 60) + "move 1" + strings.Repeat("+a", 500_000) + "\n}",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if program, _ := frontend.Compile("a.rt", []byte(text), syntax.Extended); program != nil {
					b.Fatal("accepted")
				}
			}
		})
	}
}
