package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/command"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
)

// TestMain puts the commands robotalk and arena on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(withCache{m}, map[string]func(){
		"robotalk": main,
		"arena":    func() { os.Exit(cli.Main(command.Root(&roster.Roster{Stock: stock.Entries()}))) },
	})
}

// withCache gives all the tests one cache, so that the arena's own packages are compiled once.
type withCache struct{ *testing.M }

func (m withCache) Run() int {
	cache, err := os.MkdirTemp("", "robotalk-test-")
	if err == nil {
		err = os.Setenv("ROBOTALK_CACHE", cache)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(cache)
	return m.M.Run()
}

// TestScripts runs testdata/script. A script that starts with "[!slow] skip" needs ROBOTALK_SLOW_TESTS=1.
func TestScripts(t *testing.T) {
	settings := goSettings(t)
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			for name, value := range settings {
				env.Setenv(name, value)
			}
			env.Setenv("ROBOTALK_CACHE", os.Getenv("ROBOTALK_CACHE"))
			env.Setenv("CHECKOUT", checkout)
			return nil
		},
		Condition: func(condition string) (bool, error) {
			if condition != "slow" {
				return false, errors.New("unknown condition")
			}
			return os.Getenv("ROBOTALK_SLOW_TESTS") == "1", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// goSettings are those that the go command needs in a script, which has no home folder.
func goSettings(t *testing.T) (settings map[string]string) {
	output, err := exec.Command("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB").Output()
	if err == nil {
		err = json.Unmarshal(output, &settings)
	}
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

// exits is the script command "exits CODE PROGRAM ARG...".
func exits(script *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("exit code %d, want %s", code, args[0])
	}
}
