package codegen

import (
	"regexp"
	"testing"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// There may be 10,000 frames of a method with thousands of variables.
func TestRecursiveCallKeepsOneByteOfASharedVariable(t *testing.T) {
	const source = "walk()\ndefine walk\nsteps = steps + 1\nmove steps\nwalk()\nend\n"
	program, _ := frontend.Compile("walk.rt", []byte(source), syntax.Extended)
	for _, plain := range []bool{false, true} {
		code, err := Generate(program, Options{Plain: plain})
		if err != nil {
			t.Fatal(err)
		}
		if !regexp.MustCompile(`\bsteps +bool\b`).Match(code) {
			t.Errorf("with Plain %v, a call keeps more than whether steps existed:\n%s", plain, code)
		}
	}
}
