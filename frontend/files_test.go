package frontend_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

func fingerprint(t *testing.T, text string) string {
	t.Helper()
	program, problems := frontend.Compile("a.rt", []byte(text), syntax.Extended)
	if program == nil {
		t.Fatalf("%q:\n%s", text, problems.Render(false))
	}
	return frontend.Fingerprint(program.File)
}

func utf16(t *testing.T, text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "// size\ngröße = 2\nif größe > 1 {\n  move größe\n}\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, variant := range map[string]string{
		"CRLF":            windows,
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"no last newline": strings.TrimSpace(clean),
		"byte order mark": "\uFEFF" + windows,
		"UTF-16 LE":       utf16(t, windows, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":       utf16(t, clean, unicode.BigEndian, unicode.UseBOM),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00A0"),
		"other spaces":    strings.ReplaceAll(clean, " ", "\u2028\u0085\f\u3000"),
		"Latin-1 comment": strings.Replace(clean, "size", "gr\xF6\xDFe\x00\xE9", 1),
	} {
		if fingerprint(t, variant) != fingerprint(t, clean) {
			t.Errorf("%s: not the same program", name)
		}
		_, problems := frontend.Compile("a.rt", []byte(strings.Replace(variant, ">", ";", 1)), syntax.Extended)
		if len(problems) != 1 || problems[0].Start.Line != 3 {
			t.Errorf("%s: want an error on line 3, got\n%s", name, problems.Render(false))
		}
	}
}

func TestRefusalsAndLimits(t *testing.T) {
	nested := func(opener, inner, closer string, depth int) string {
		return strings.Repeat(opener, depth) + inner + strings.Repeat(closer, depth)
	}
	mixed := func(signs int) string {
		number := nested("f(", nested("(", nested("-", "1", "", signs), ")", 40), ")", 40)
		return nested("repeat 1 {\n", "if "+nested("not ", nested("(", number+" = 1", ")", 20), "", 20)+" { }\n", "}\n", 40) + "define f n\nend"
	}
	const tooDeep = "more than 200 levels"
	for name, test := range map[string]struct{ text, want string }{
		"docx":          {"PK\x03\x04" + strings.Repeat("x", 2<<20), "Word"},
		"doc":           {"\xD0\xCF\x11\xE0\xA1", "Word"},
		"rtf":           {`{\rtf1\ansi move 1}`, "RTF"},
		"pdf":           {"%PDF-1.7\n", "PDF"},
		"bare UTF-16":   {utf16(t, "// a\nmove 1\n", unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16"},
		"Latin-1 name":  {"gr\xF6\xDFe = 1", "UTF-8"},
		"empty":         {"", "no commands"},
		"1 MiB":         {"zap" + strings.Repeat(" ", frontend.MaxBytes-3), ""},
		"past 1 MiB":    {"zap" + strings.Repeat(" ", frontend.MaxBytes-2), "1 MiB"},
		"25,000 lines":  {strings.Repeat("zap\n", frontend.MaxLines), ""},
		"one more":      {strings.Repeat("zap\r", frontend.MaxLines) + "zap", "25,000"},
		"200 levels":    {mixed(40), ""},
		"201 levels":    {mixed(41), tooDeep},
		"parentheses":   {"if " + strings.Repeat("(", 1_000_000), tooDeep},
		"bare blocks":   {"if x {\n" + strings.Repeat("{", 1_000_000), tooDeep},
		"else if chain": {"if row = 0 { }" + strings.Repeat(" else if row = 1 { }", 30_000), ""},
		"long sum":      {"move 1" + strings.Repeat("+(-1)", 100_000), ""},
		"many errors":   {strings.Repeat("move;\n", 20_000), "more than 50 errors"},
	} {
		path := filepath.Join(t.TempDir(), "a.rt")
		if err := os.WriteFile(path, []byte(test.text), 0o600); err != nil {
			t.Fatal(err)
		}
		program, problems, err := frontend.CompileFile(path, syntax.Extended)
		if got := problems.Render(false); err != nil || (program != nil) != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%s: want %q, got %v\n%s", name, test.want, err, got)
		}
	}
}

func TestFingerprint(t *testing.T) {
	const methods = "\ndefine f a b\nreturn a - b\nend\ndefine g\nreturn\nend\n"
	// The programs in a group are the same, and no two groups are.
	groups := [][]string{
		{"x = 1\nmove x", "# c\nsize=(+01)\n\nmove size" + methods},
		{"x = 1\nmove y"},
		{"move 1 - 2 - 3", "move (1 - 2) - 3"},
		{"move 1 - (2 - 3)"},
		{"move -1"},
		{"move 1"},
		{"if row = 1 { zap } else if row = 2 { }", "if (row == 1) { zap }\nelse { if row = 2 { } else { } }"},
		{"if row = 1 { zap }\nif row = 2 { }"},
		{"if row = 1 { }\nzap"},
		{"if row = 1 { zap }"},
		{"if seeing FUEL { zap }"},
		{"if smelling FUEL { zap }"},
		{"move f(1, g())" + methods, "define q\nreturn 0\nend\ndefine p(x, y)\nreturn x-y\nend\nmove p(1, q())"},
		{"move f(1, g())" + strings.Replace(methods, "a - b", "b - a", 1)},
	}
	groupOf := map[string]int{}
	for i, group := range groups {
		want := fingerprint(t, group[0])
		if other, ok := groupOf[want]; ok {
			t.Errorf("%q and %q have one fingerprint", group[0], groups[other][0])
		}
		groupOf[want] = i
		for _, text := range group[1:] {
			if fingerprint(t, text) != want {
				t.Errorf("%q and %q have different fingerprints", group[0], text)
			}
		}
	}
}
