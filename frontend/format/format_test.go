package format_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/format"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/testprog"
	"github.com/robotalk/robotalk/internal/text"
)

func layouts(tb testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/layout.txtar")
	if err != nil {
		tb.Fatal(err)
	}
	return archive.Files
}

func robots(tb testing.TB) (programs [][]byte) {
	paths, _ := filepath.Glob("../testdata/robots/*.rt")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		programs = append(programs, data)
	}
	if len(programs) == 0 {
		tb.Fatal("no robots")
	}
	return programs
}

func TestLayout(t *testing.T) {
	pairs := layouts(t)
	for _, robot := range robots(t) {
		pairs = append(pairs, txtar.File{Name: "a robot", Data: bytes.ReplaceAll(robot, []byte("  "), nil)}, txtar.File{Data: robot})
	}
	for pair := range slices.Chunk(pairs, 2) {
		if got, problems := format.Source(pair[0].Name, pair[0].Data); !bytes.Equal(got, pair[1].Data) {
			t.Errorf("%s: got\n%s%s", pair[0].Name, got, problems.Render(false))
		}
	}
}

func TestCommentsKeepTheirBytes(t *testing.T) {
	if got, _ := format.Source("a.rt", []byte("\uFEFFzap//gr\xF6\xDFe\xA0\r\n")); string(got) != "zap //gr\xF6\xDFe\xA0\n" {
		t.Errorf("got %q", got)
	}
}

func TestWillNotGrowPastALimit(t *testing.T) {
	got, problems := format.Source("a.rt", bytes.Repeat([]byte("repeat 2 { zap }\n"), frontend.MaxLines/2))
	if got != nil || !strings.Contains(problems.Render(false), "past the limit") {
		t.Errorf("got %d bytes, and %s", len(got), problems.Render(false))
	}
}

// pieces returns a program's code and its comments, apart.
func pieces(data []byte) (code, comments []string) {
	for lexeme := range syntax.Lexemes(text.DecodeKeepingBytes(data)) {
		if lexeme.Class < syntax.LineEnd {
			code = append(code, lexeme.Text)
		} else if lexeme.Class != syntax.LineEnd {
			comments = append(comments, strings.TrimRight(lexeme.Text, " \t"))
		}
	}
	return code, comments
}

// checkPromises reports whether data could be formatted, and fails the test if that broke a promise.
func checkPromises(t *testing.T, data []byte) bool {
	t.Helper()
	formatted, problems := format.Source("a.rt", data)
	if len(problems) > 0 {
		return false
	}
	if again, _ := format.Source("a.rt", formatted); !bytes.Equal(again, formatted) {
		t.Fatalf("not idempotent:\n%s\nthen\n%s\nthen\n%s", data, formatted, again)
	}
	code, comments := pieces(data)
	if newCode, newComments := pieces(formatted); !slices.Equal(code, newCode) || !slices.Equal(comments, newComments) {
		t.Fatalf("words or comments changed:\n%s\nthen\n%s", data, formatted)
	}
	for _, dialect := range []syntax.Dialect{syntax.Extended, syntax.Strict} {
		before, _ := frontend.Compile("a.rt", data, dialect)
		after, _ := frontend.Compile("a.rt", formatted, dialect)
		if before != nil && (after == nil || frontend.Fingerprint(before.File) != frontend.Fingerprint(after.File)) {
			t.Fatalf("the meaning changed in dialect %d:\n%s\nthen\n%s", dialect, data, formatted)
		}
	}
	return true
}

// scramble lays a program out at random, with comments everywhere. It moves braces only if asked, since 2007 did not.
func scramble(program string, random *rand.Rand, moveBraces bool) []byte {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	lexemes := slices.Collect(syntax.Lexemes(program))
	var out bytes.Buffer
	for i, lexeme := range lexemes {
		if lexeme.Class == syntax.LineEnd && i > 0 && i+1 < len(lexemes) && lexemes[i-1].Class < syntax.LineEnd {
			optional := lexemes[i-1].Text == "{" || lexemes[i+1].Text == "}" || lexemes[i+1].Text == "else"
			if !moveBraces || !optional || random.IntN(2) == 0 {
				out.WriteString(pick("\n", "\r\n", "\n\n\n", " // }\n", " /* a\n b */", "\n\n/* c */\n\n", "\n// \xE9 \n"))
			}
			continue
		}
		if lexeme.Text == "{" && moveBraces {
			out.WriteString(pick("", "", "\n", " # a\n\n// b\n", " /* a\n */"))
		}
		out.WriteString(pick(" ", " ", " ", "\t\u00A0", " /* { */") + lexeme.Text)
	}
	return out.Bytes()
}

func TestPromisesOnScrambledPrograms(t *testing.T) {
	programs := robots(t)
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		robot := string(programs[seed/2%uint64(len(programs))])
		for _, program := range []string{robot, testprog.Generate(seed)} {
			if data := scramble(program, random, seed%2 == 0); !checkPromises(t, data) {
				t.Fatalf("seed %d: refused\n%s", seed, data)
			}
		}
	}
}

func FuzzSource(f *testing.F) {
	for _, file := range layouts(f) {
		f.Add(file.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkPromises(t, data) })
}
