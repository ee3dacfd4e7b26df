package frontend_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata/*.cases")

// A .cases file holds programs with a separator between them. A line that is blamed goes on with the marker, then
// "COLUMN: severity: message | help". Any other diagnostic fails the test.
const (
	separator = "\n---\n"
	marker    = "  ### "
)

func TestCases(t *testing.T) {
	for _, path := range glob(t, "testdata/*.cases") {
		dialect := syntax.Extended
		if strings.HasPrefix(filepath.Base(path), "strict") {
			dialect = syntax.Strict
		}
		cases := strings.Split(strings.TrimSuffix(string(read(t, path)), "\n"), separator)
		line := 1
		for i, want := range cases {
			program := withoutMarks(want)
			_, problems := frontend.Compile("case.rt", []byte(program), dialect)
			if cases[i] = mark(program, problems); cases[i] != want && !*update {
				t.Errorf("%s:%d: got\n%s\nwant\n%s", path, line, cases[i], want)
			}
			line += strings.Count(want, "\n") + 2
		}
		if *update {
			if err := os.WriteFile(path, []byte(strings.Join(cases, separator)+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func withoutMarks(marked string) string {
	var program strings.Builder
	for line := range strings.SplitSeq(marked, "\n") {
		code, _, _ := strings.Cut(line, marker)
		program.WriteString(code + "\n")
	}
	return program.String()
}

func mark(program string, problems diag.List) string {
	lines := strings.Split(strings.TrimSuffix(program, "\n"), "\n")
	for _, d := range problems {
		lines[d.Start.Line-1] += fmt.Sprintf("%s%d: %s: %s | %s", marker, d.Start.Column, d.Severity, d.Message, d.Help)
	}
	return strings.Join(lines, "\n")
}

// The first line of each file in testdata/reject says which line to blame.
func TestRejectedOnTheRightLineAlone(t *testing.T) {
	for _, path := range glob(t, "testdata/reject/*.rt") {
		var line int
		if _, err := fmt.Sscanf(string(read(t, path)), "// line %d:", &line); err != nil {
			t.Fatal(path, err)
		}
		program, problems, err := frontend.CompileFile(path, syntax.Extended)
		if err != nil || program != nil || len(problems) != 1 || problems[0].Start.Line != line || problems[0].Help == "" {
			t.Errorf("%s: want one error, with help, on line %d; got %v\n%s", path, line, err, problems.Render(false))
		}
	}
}

func TestOrdinaryRobotsAreCleanAndFrom2007(t *testing.T) {
	for _, path := range glob(t, "testdata/robots/*.rt") {
		if _, problems := frontend.Compile(path, read(t, path), syntax.Strict); len(problems) > 0 {
			t.Error(problems.Render(false))
		}
	}
}

func glob(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		tb.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

func read(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
