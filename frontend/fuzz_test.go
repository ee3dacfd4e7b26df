package frontend_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// FuzzCompile runs the parser, the checks and the warnings.
func FuzzCompile(f *testing.F) {
	for _, path := range glob(f, "testdata/*/*.rt") {
		f.Add(read(f, path))
	}
	for _, path := range glob(f, "testdata/*.cases") {
		for program := range strings.SplitSeq(string(read(f, path)), separator) {
			f.Add([]byte(withoutMarks(program)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		program, problems := frontend.Compile("a.rt", data, syntax.Extended)
		strict, strictProblems := frontend.Compile("a.rt", data, syntax.Strict)
		if (program == nil) != problems.HasErrors() || (strict == nil) != strictProblems.HasErrors() {
			t.Fatalf("a program must come exactly when there are no errors:\n%s", problems.Render(false))
		}
		if strict != nil && (program == nil || frontend.Fingerprint(strict.File) != frontend.Fingerprint(program.File)) {
			t.Fatal("a 2007 program must mean the same in the whole language")
		}
		for _, d := range append(problems, strictProblems...) {
			if d.Help == "" || d.Start.Line < 1 || d.End.Line < d.Start.Line || d.Start.Column > utf8.RuneCountInString(d.Excerpt)+1 {
				t.Errorf("malformed: %+v", d)
			}
		}
		if shown := problems.Render(false); !utf8.ValidString(shown) || strings.ContainsAny(shown, "\x00\x1b\r") {
			t.Errorf("unsafe for a terminal: %q", shown)
		}
	})
}
