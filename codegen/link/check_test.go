package link

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/tools/txtar"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/toolchain"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "robotalk-test-")
	if err == nil {
		err = os.Setenv(cache.Variable, folder)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	m.Run()
}

// unpack writes files in a new current folder, and returns the robots among them.
func unpack(t *testing.T, files cache.Files) []string {
	t.Chdir(t.TempDir())
	if err := files.Write("."); err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("*")
	return paths
}

var expectation = regexp.MustCompile(`// ((?:error|warning): .*)`)

// expect checks that the robots in files have the diagnostics that their comments give, and no others.
func expect(t *testing.T, files cache.Files, trust bool) {
	wanted := map[string]string{}
	for name, data := range files {
		for i, line := range strings.Split(string(data), "\n") {
			if match := expectation.FindStringSubmatch(line); match != nil {
				wanted[fmt.Sprintf("%s:%d", name, i+1)] = match[1]
			}
		}
	}
	lists, err := Check(unpack(t, files), trust)
	if err != nil {
		t.Fatal(err)
	}
	for _, list := range lists {
		for _, d := range list {
			place, got := fmt.Sprintf("%s:%d", filepath.ToSlash(d.File), d.Start.Line), fmt.Sprintf("%s: %s", d.Severity, d.Message)
			if want, ok := wanted[place]; !ok || !strings.HasPrefix(got, want) {
				t.Errorf("%s: got %q, want %q", place, got, want)
			}
			delete(wanted, place)
		}
	}
	for place, want := range wanted {
		t.Errorf("%s: got nothing, want %q", place, want)
	}
}

func corpus(t *testing.T, name string) cache.Files {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	files := cache.Files{}
	for _, file := range archive.Files {
		files[file.Name] = file.Data
	}
	return files
}

func TestGuardAllowsOrdinaryRobots(t *testing.T) { expect(t, corpus(t, "allowed"), false) }
func TestGuardRefuses(t *testing.T)              { expect(t, corpus(t, "refused"), false) }
func TestTrustMendsNoErrors(t *testing.T)        { expect(t, corpus(t, "broken"), true) }

func TestGuardAllowsStockAndGeneratedRobots(t *testing.T) {
	files := cache.Files{}
	for path, data := range Sources() {
		name, ok := strings.CutPrefix(path, "robots/")
		switch {
		case ok && strings.HasSuffix(name, ".go") && strings.Contains(name, "/"):
			files[name] = data
		case ok && strings.HasSuffix(name, ".rt"):
			program, _ := frontend.Compile(name, data, syntax.Extended)
			for _, plain := range []bool{false, true} {
				code, err := codegen.Generate(program, codegen.Options{Package: "robot", Plain: plain})
				if err != nil {
					t.Fatal(err)
				}
				files[fmt.Sprint(name, plain, ".go")] = code
			}
		}
	}
	if files["ace/ace.go"] == nil || files["dillard/dillard.go"] == nil || files["hunter.rttrue.go"] == nil {
		t.Fatal("the stock robots were not found")
	}
	expect(t, files, false)
}

const walker = `package walker

import "github.com/robotalk/robotalk/runtime"

func New() runtime.Robot { return runtime.Script(func(b *runtime.Bot) { b.Take(runtime.Fuel); b.Move(1 + 2) }) }
`

func TestGoFingerprints(t *testing.T) {
	utf16File := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(walker)) {
		utf16File = append(utf16File, byte(unit), byte(unit>>8))
	}
	edit := func(pairs ...string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(walker)) }
	paths := unpack(t, cache.Files{
		"0.go":              []byte(walker),
		"other-operator.go": edit("+", "-"),
		"other-thing.go":    edit("Fuel", "Armor"),
		"same-notepad.go":   edit("package", "\uFEFFpackage", "\n", "\r\n"),
		"same-renamed.go":   edit("walker", "main", " b.", " me.", "(b ", "(me ", ";", " // Mine.\n"),
		"same-utf16.go":     utf16File,
	})
	job, err := newJob(paths, roster.Options{}, toolchain.Host())
	if err != nil {
		t.Fatal(err)
	}
	defer job.close()
	if err := job.check(); err != nil {
		t.Fatal(err)
	}
	for _, robot := range job.robots[1:] {
		if same := robot.Fingerprint == job.robots[0].Fingerprint; robot.Problem != "" || same != strings.HasPrefix(robot.Name, "same") {
			t.Errorf("%s: problem %q, same fingerprint: %t", robot.Name, robot.Problem, same)
		}
	}
}
