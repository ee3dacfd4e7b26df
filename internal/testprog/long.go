package testprog

import (
	"fmt"
	"iter"
	"strings"
)

// Long yields programs, with their names, that are each very long in a different way, but within the limits.
func Long() iter.Seq2[string, string] {
	return func(yield func(name, source string) bool) {
		_ = yield("actions", numbered(10_000, "move x %% %d + 1\nx = x + distance\n")) &&
			yield("sums", numbered(20_000, "x = x * 3 + %d + row\n")+"move x\n") &&
			yield("branches", numbered(5_000, "if x %% %d = 0 and not seeing ENEMY {\nx = x + column\nturn right\n}\n")) &&
			yield("loops", numbered(5_000, "repeat %d %% 3 {\nx = x + 1\nmove x\n}\n")) &&
			yield("variables", numbered(20_000, "v%d = row + v1\n")+"move v20000\n") &&
			yield("else if", "x = 6000 + row\nif x = 0 {\n"+numbered(10_000, "} else if x = %d {\nmove %[1]d\n")+"}\n") &&
			yield("acting methods", numbered(4_000, "m%d(x)\ndefine m%[1]d n\nx = x + n + 1\nmove x\nend\n")) &&
			yield("quiet methods", numbered(5_000, "x = m%d(x)\ndefine m%[1]d n\nreturn n * 3 + row\nend\n")+"move x\n") &&
			yield("one method called often", numbered(20_000, "go(%d)\n")+"define go n\nmove n\nend\n") &&
			yield("deep calls", "x = 0\nm1()\n"+chainOfCalls(5_000)) &&
			yield("long sum", "x = row\nmove 1"+strings.Repeat(" + x", 100_000)+"\n") &&
			yield("long condition", "x = row\nif x = 0"+numbered(20_000, " or x = -%d")+" {\nzap\n}\n") &&
			yield("deep blocks", strings.Repeat("repeat 1 {\n", 195)+"move 1\n"+strings.Repeat("}\n", 195))
	}
}

func numbered(count int, format string) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i+1)
	}
	return out.String()
}

func chainOfCalls(count int) string {
	var out strings.Builder
	for i := 1; i < count; i++ {
		fmt.Fprintf(&out, "define m%d\nx = x + 1\nm%d()\nend\n", i, i+1)
	}
	return out.String() + fmt.Sprintf("define m%d\nmove x\nend\n", count)
}
