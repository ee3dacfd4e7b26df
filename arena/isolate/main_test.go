package isolate_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/command"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/runtime/fault"
)

// With this variable set, the test binary is an arena with the robots of robots_test.go, or a program of programs_test.go.
const arenaVariable = "ISOLATE_TEST_ARENA"

// The limits for tests that wait for them. On Linux, a loaded machine cannot make a healthy robot reach these.
const (
	quick = "ROBOTALK_TIME_LIMIT=300ms"
	small = "ROBOTALK_MEMORY_LIMIT=128"
)

func TestMain(m *testing.M) {
	switch {
	case os.Getenv(arenaVariable) == "":
		_ = flag.Set("test.parallel", "6") // most of these tests wait, rather than compute
		os.Exit(m.Run())
	case os.Args[1] == "program":
		program(os.Args[2])
	default:
		os.Exit(cli.Main(command.Root(&roster.Roster{Stock: append(stock.Entries(), usersRobots()...)})))
	}
}

func self(tb testing.TB) string {
	path, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	return filepath.ToSlash(path)
}

// piped names the test binary, with these arguments, as a robot.
func piped(tb testing.TB, args string) string { return "exec:'" + self(tb) + "' " + args }

func arenaCommand(tb testing.TB, setting string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	tb.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, self(tb), args...)
	cmd.Env = append(os.Environ(), arenaVariable+"=1", "GORACE=atexit_sleep_ms=0")
	if setting != "" {
		cmd.Env = append(cmd.Env, setting)
	}
	return cmd
}

// arena runs a command that must succeed, with one more setting in its environment, or "".
func arena(tb testing.TB, setting string, args ...string) (stdout, stderr string) {
	tb.Helper()
	var out, errs bytes.Buffer
	cmd := arenaCommand(tb, setting, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); err != nil {
		tb.Fatalf("%q: %v\n%s", args, err, &errs)
	}
	return out.String(), errs.String()
}

// result is what --json prints of one match or of many, in either game.
type result struct {
	Matches int
	Robots  []struct {
		Name, Status       string
		Score, Actions     int
		Fault              *fault.Fault
		TotalScore         int `json:"total_score"`
		Endings            map[string]int
		TimeoutSeeds       []int `json:"timeout_seeds"`
		WithdrawnAfterSeed int   `json:"withdrawn_after_seed"`
	}
}

func decode(tb testing.TB, stdout string) (r result) {
	tb.Helper()
	if err := json.Unmarshal([]byte(stdout), &r); err != nil {
		tb.Fatalf("%v in %q", err, stdout)
	}
	return r
}

func play(tb testing.TB, setting string, args ...string) (result, string) {
	tb.Helper()
	stdout, stderr := arena(tb, setting, append(args, "--json")...)
	return decode(tb, stdout), stderr
}
