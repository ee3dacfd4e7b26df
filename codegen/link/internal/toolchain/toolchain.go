// Package toolchain runs the go command, in a way that does not depend on how the user has set it up.
package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	goversion "go/version"
	"os"
	"os/exec"
	goruntime "runtime"
	"strings"

	"github.com/robotalk/robotalk/internal/version"
)

const install = "Install Go " + version.Go + " or later from https://go.dev/dl/ and put it on your PATH. Stock robots play without it"

// Target is a system to build for.
type Target struct{ OS, Arch string }

// Host is the system that this program runs on.
func Host() Target { return Target{goruntime.GOOS, goruntime.GOARCH} }

// Wanted is the system that GOOS and GOARCH name.
func Wanted() Target {
	return Target{cmp.Or(os.Getenv("GOOS"), goruntime.GOOS), cmp.Or(os.Getenv("GOARCH"), goruntime.GOARCH)}
}

func (t Target) String() string { return t.OS + "/" + t.Arch }

// Go is the go command, set to work in one module.
type Go struct {
	Dir    string // the module
	Work   string // a folder for temporary files
	Target Target
}

// Find fails, saying what to install, if there is no go command.
func Find() error {
	if _, err := exec.LookPath("go"); err != nil {
		return errors.New("compiling a robot needs the Go toolchain, and there is no go command on the PATH\n" + install)
	}
	return nil
}

// Env is the environment to run it in. The user's settings for proxies and caches are kept.
func (g Go) Env() []string {
	return append(os.Environ(),
		"GOOS="+g.Target.OS, "GOARCH="+g.Target.Arch, "CGO_ENABLED=0",
		"GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false -mod=readonly",
		"GOTMPDIR="+g.Work, "PWD="+g.Dir,
		"GOGC=400", "GOMEMLIMIT=768MiB", // the toolchain's processes are short, so let them collect only if they grow large
	)
}

// Build links a main package, given by its folder in the module, into a static binary.
// The packages in huge are compiled without inlining, which would take most of the time.
func (g Go) Build(main, binary string, huge []string) error {
	args := []string{"build", "-ldflags=-s -w", "-o", binary}
	for _, path := range huge {
		args = append(args, "-gcflags="+path+"=-l")
	}
	output, err := g.run(append(args, "."+strings.TrimPrefix(main, g.Dir))...)
	if err == nil {
		_, err = os.Stat(binary)
	}
	if err != nil {
		return g.Explain(errors.New(cmp.Or(output, err.Error())))
	}
	return nil
}

// Explain words a failure of the go command. Only now is its version asked, since that takes time.
func (g Go) Explain(failure error) error {
	output, _ := g.run("version")
	for word := range strings.FieldsSeq(output) {
		if goversion.IsValid(word) && goversion.Compare(word, "go"+version.Go) < 0 {
			return fmt.Errorf("compiling a robot needs a newer Go than %s\n%s", word, install)
		}
	}
	return fmt.Errorf("the Go toolchain failed:\n%w", failure)
}

func (g Go) run(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.SysProcAttr = g.Dir, g.Env(), endWithParent()
	output, err := command.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}
