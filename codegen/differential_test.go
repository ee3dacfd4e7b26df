package codegen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/testprog"
)

var slow = os.Getenv("ROBOTALK_SLOW_TESTS") != ""

// referee builds many generated robots into testdata/referee, which holds them against the interpreter.
type referee struct {
	t               *testing.T
	dir             string
	overlay         map[string]string
	imports, trials strings.Builder
}

func newReferee(t *testing.T) *referee {
	return &referee{t: t, dir: t.TempDir(), overlay: map[string]string{}}
}

func (r *referee) write(name string, content []byte) string {
	path := filepath.Join(r.dir, strings.ReplaceAll(name, "/", "-"))
	if err := os.WriteFile(path, content, 0o644); err != nil {
		r.t.Fatal(err)
	}
	return path
}

func (r *referee) addFile(name string, content []byte) {
	r.overlay[filepath.Join("testdata/referee", name)] = r.write(name, content)
}

func (r *referee) add(name, source string, options Options, limits sizes) {
	program, diagnostics := frontend.Compile(name, []byte(source), syntax.Extended)
	if program == nil {
		r.t.Fatalf("%s does not compile:\n%s", name, diagnostics.Render(false))
	}
	code, err := generate(program, options, limits)
	if err != nil {
		r.t.Fatal(err)
	}
	if formatted, _ := format.Source(code); !bytes.Equal(code, formatted) {
		r.t.Errorf("the Go for %s is not gofmt-clean", name)
	}
	folder := fmt.Sprint("p", len(r.overlay))
	r.addFile(folder+"/robot.go", code)
	fmt.Fprintf(&r.imports, "import %s \"github.com/robotalk/robotalk/codegen/testdata/referee/%[1]s\"\n", folder)
	fmt.Fprintf(&r.trials, "{%q, %q, %v, %s.New},\n", name, source, options.Plain, folder)
}

func (r *referee) run() string {
	r.addFile("trials.go", fmt.Appendf(nil, "package main\n%s\nvar trials = []trial{\n%s}\n", &r.imports, &r.trials))
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": r.overlay})
	out, err := exec.Command("go", "run", "-overlay", r.write("overlay.json", overlay), "./testdata/referee").CombinedOutput()
	if err != nil {
		r.t.Fatalf("%v\n%.5000s", err, out)
	}
	return string(out)
}

func TestRandomProgramsPlayAsInterpreted(t *testing.T) {
	programs := uint64(200)
	if slow {
		programs = 1000
	}
	r := newReferee(t)
	for seed := range programs {
		name, source := fmt.Sprint("seed ", seed), testprog.Generate(seed)
		r.add(name, source, Options{Package: name}, usualSizes)
		if seed%2 == 0 {
			r.add(name, source, Options{Plain: true}, sizes{chain: 2 + int(seed%4)*50})
		} else { // small sizes make short programs take the paths of long ones
			r.add(name+", in pieces", source, Options{}, sizes{whole: 3 + int(seed%40), part: 5 + int(seed%50), chain: 2})
		}
	}
	report := r.run()
	t.Log(report)
	for _, ending := range []string{"finish", "fault division", "fault steps", "fault depth"} {
		if !strings.Contains(report, ending) {
			t.Errorf("no program ended with %q, so the generator has grown too tame", ending)
		}
	}
}

func TestHardProgramsPlayAsInterpreted(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/hard.txtar")
	if err != nil {
		t.Fatal(err)
	}
	r := newReferee(t)
	for _, file := range archive.Files {
		r.add(file.Name, string(file.Data), Options{Package: file.Name}, usualSizes)
		r.add(file.Name, string(file.Data), Options{Package: file.Name, Plain: true}, usualSizes)
	}
	r.run()
}

func TestLongProgramsPlayAsInterpreted(t *testing.T) {
	if !slow {
		t.Skip("set ROBOTALK_SLOW_TESTS=1 to compile very long programs")
	}
	r := newReferee(t)
	for name, source := range testprog.Long() {
		r.add(name, source, Options{}, usualSizes)
	}
	r.run()
}
