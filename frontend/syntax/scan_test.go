package syntax

import (
	"strings"
	"testing"
)

// FuzzScan checks that tokens come in order, and that only spaces lie between them.
func FuzzScan(f *testing.F) {
	for _, seed := range []string{
		"move 1\n", "größe٣ = 010 <= 2147483648 != 1.5", "/*/ a\n*/ # b\n// c", "/* open", "\u00A0\u2028x\xFF", `"a” 'b`, "a==b>=!",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := newScanner(text)
		for end := 0; ; {
			tok := s.scan()
			if gap := text[end:tok.Start]; strings.TrimSpace(gap) != "" || strings.Contains(gap, "\n") {
				t.Fatalf("skipped %q", gap)
			}
			if (tok.kind == tEOF) != (tok.Start == tok.End) || tok.kind == tEOF && int(tok.End) != len(text) {
				t.Fatalf("only the last token may be empty: %+v", tok)
			}
			if tok.kind == tEOF {
				return
			}
			if tok.kind == tName && s.words.symbols[tok.value] != text[tok.Start:tok.End] {
				t.Fatalf("%q has the wrong symbol", text[tok.Start:tok.End])
			}
			end = int(tok.End)
		}
	})
}
