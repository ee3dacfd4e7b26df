package isolate_test

import (
	"fmt"
	goruntime "runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/runtime/fault"
)

type faultCase struct {
	robot, setting string
	cause          fault.Cause
	detail         string
}

func (c faultCase) check(t *testing.T, played result, stderr string) {
	t.Helper()
	if got := played.Robots[0].Fault; got == nil || c.cause != "" && got.Cause != c.cause || !strings.Contains(got.Detail, c.detail) {
		t.Errorf("got the fault %v, want %s: ...%s...", got, c.cause, c.detail)
	}
	if other := played.Robots[1]; other.Fault != nil || other.Score == 0 {
		t.Errorf("the other robot did not play on: %+v", other)
	}
	if strings.Contains(stderr, "goroutine") {
		t.Errorf("a traceback was shown:\n%s", stderr)
	}
}

func onLinux(t *testing.T) {
	if goruntime.GOOS != "linux" {
		t.Skip("only Linux tells how a process stands")
	}
}

func TestGoRobotIsFaultedAlone(t *testing.T) {
	t.Parallel()
	for _, c := range []faultCase{
		{"panic-New", "", fault.Panic, "oops (robots_test.go:"},
		{"panic-Start", "", fault.Panic, "oops"},
		{"panic-Next", "", fault.Panic, "oops"},
		{"panic-Close", "", fault.Panic, "as its match ended: oops"},
		{"nil", "", fault.Nonsense, "New returned nil"},
		{"nonsense", "", fault.Nonsense, "is not an action"},
		{"spin-New", quick, fault.Timeout, "no answer in 300ms"},
		{"spin-Next", quick, fault.Timeout, "no answer in 300ms"},
		{"spin-Close", quick, fault.Timeout, "as its match ended"},
		{"sleep-Start", quick, fault.Timeout, "blocked"},
		{"deadlock-Script", quick, "", "lock"}, // Go finds the deadlock, but with cgo it is merely blocked
		{"overflow-Next", small, fault.Memory, "stack overflow (robots_test.go:"},
		{"overflow-Script", small, fault.Memory, "stack overflow (robots_test.go:"},
		{"hog-Next", small, fault.Memory, "more than 128 MiB"},
		{"huge-Next", small, fault.Memory, "memory"},
		{"exit-Next", "", fault.Crash, "status 3"},
		{"exit0-Close", "", fault.Crash, "status 0"},
		{"goexit-Next", "", fault.Crash, "Goexit"},
		{"goexit-Script", "", fault.Crash, "Goexit"},
		{"stray-Next", "", fault.Crash, "elsewhere"},
	} {
		t.Run(c.robot, func(t *testing.T) {
			if t.Parallel(); strings.HasPrefix(c.robot, "h") {
				onLinux(t)
			}
			if build, _ := debug.ReadBuildInfo(); c.robot == "huge-Next" && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
				t.Skip("the race detector runs out of memory first")
			}
			played, stderr := play(t, c.setting, "run", c.robot, "mysweeper")
			c.check(t, played, stderr)
		})
	}
}

func TestCourierRobotIsFaultedAlone(t *testing.T) {
	t.Parallel()
	for _, c := range []faultCase{
		{"panic-Courier", "", fault.Panic, "oops"},
		{"spin-Courier", quick, fault.Timeout, "no answer"},
		{"overflow-Courier", small, fault.Memory, "stack overflow"},
		{"exit-Courier", "", fault.Crash, "status 3"},
	} {
		t.Run(c.robot, func(t *testing.T) {
			t.Parallel()
			played, stderr := play(t, c.setting, "courier", "run", c.robot, "mydillard")
			c.check(t, played, stderr)
			played, _ = play(t, c.setting, "courier", "run", "--matches", "2", c.robot, "mydillard")
			if played.Robots[0].Endings["faulted"] != 2 || played.Robots[1].Endings["faulted"] != 0 {
				t.Errorf("over two games, got %+v", played)
			}
		})
	}
}

func TestProgramIsFaultedAlone(t *testing.T) {
	t.Parallel()
	for _, c := range []faultCase{
		{"exec:./no-such-program", "", fault.Crash, "could not start: ./no-such-program"},
		{"mute", quick, fault.Timeout, "before its greeting"},
		{"rude", "", fault.Nonsense, `got "Hello, world", want a greeting`},
		{"future", "", fault.Nonsense, `version "2"`},
		{"courier", "", fault.Nonsense, `it plays "courier"`},
		{"unflushed", quick, fault.Timeout, "flush standard output"},
		{"debugging", "", fault.Nonsense, "print anything else to standard error"},
		{"twice", "", fault.Nonsense, `want "done"`},
		{"endless", "", fault.Nonsense, "a line of more than"},
		{"undone", quick, fault.Timeout, "as its match ended"},
		{"quitter", "", fault.Crash, "status 0"},
		{"diarist", quick, fault.Timeout, "no answer"},
	} {
		t.Run(c.robot, func(t *testing.T) {
			if t.Parallel(); !strings.HasPrefix(c.robot, "exec:") {
				c.robot = piped(t, "program "+c.robot)
			}
			played, stderr := play(t, c.setting, "run", c.robot, "sweeper")
			c.check(t, played, stderr)
		})
	}
}

func TestTwoRobotsAreFaultedEachForItsOwn(t *testing.T) {
	t.Parallel()
	trace, _ := arena(t, quick, "run", "--trace", "exit-Next", "spin-Start", "mysweeper")
	for _, want := range []string{"1 spin-Start fault timeout ->", "3 exit-Next fault crash ->", " finish ->"} {
		if strings.Count(trace, want) != 1 {
			t.Errorf("want %q once in\n%s", want, trace)
		}
	}
}

func TestLateCrashKeepsAllThatCameBefore(t *testing.T) {
	t.Parallel()
	args := []string{"run", "--trace", "--rounds=30000", "diarist", "dizzy"}
	want, wantLog := arena(t, "", args...)
	got, gotLog := arena(t, "DIARIST=exits", args...)
	if !strings.Contains(got, "\n20001 diarist fault crash") || got != strings.Replace(want, "fault panic", "fault crash", 1) {
		t.Errorf("the trace differs from that of a panic in the same turn, and ends %q", got[max(0, len(got)-200):])
	}
	if lines := strings.Count(gotLog, "\n"); gotLog != wantLog || lines != 20_000 {
		t.Errorf("the log differs, and has %d lines", lines)
	}
}

func TestSlowRobotIsNotFaulted(t *testing.T) {
	t.Parallel()
	if played, _ := play(t, "", "run", "slow"); played.Robots[0].Status != "finished" {
		t.Errorf("got %+v", played)
	}
}

func TestPrintingIsShownOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args         []string
		prints, logs int
	}{
		{[]string{"chatty"}, 1, 1},
		{[]string{"chatty", "exit-Next"}, 1, 1},
		{[]string{"chatty", "--matches=50"}, 50, 0},
		{[]string{"chatty", "exit-sometimes", "--matches=50"}, 50, 0},
		{[]string{piped(t, "pipe chatty")}, 1, 1},
	} {
		played, stderr := play(t, "", append([]string{"run"}, c.args...)...)
		got := []int{strings.Count(stderr, "to stdout\n"), strings.Count(stderr, "panic: only joking\n"), strings.Count(stderr, "chatty: logged")}
		if want := []int{c.prints, c.prints, c.logs}; !slices.Equal(got, want) {
			t.Errorf("%q: got %v lines printed and logged, want %v", c.args, got, want)
		}
		if robot := played.Robots[0]; robot.Fault != nil || robot.Endings["faulted"] > 0 {
			t.Errorf("%q: printing was a fault: %+v", c.args, robot)
		}
	}
}

func TestLogOutlivesItsRobot(t *testing.T) {
	t.Parallel()
	if _, stderr := play(t, quick, "run", "spin-Script"); stderr != "spin-Script: last words\n" {
		t.Errorf("got %q", stderr)
	}
}

// A crash costs its robot the match and nothing more, so the series is that of a robot which merely panics there.
func TestSeriesSurvivesCrashesWithAnyJobs(t *testing.T) {
	t.Parallel()
	want, _ := arena(t, "", "run", "--json", "--matches=100", "panic-sometimes", "myhunter")
	if faults := decode(t, want).Robots[0].Endings["faulted"]; faults == 0 || faults == 100 {
		t.Fatalf("%d of 100 matches had a fault, want some", faults)
	}
	for _, jobs := range []string{"1", "3"} {
		got, _ := arena(t, "", "run", "--json", "--matches=100", "--jobs", jobs, "exit-sometimes", "myhunter")
		if got = strings.ReplaceAll(got, "exit-", "panic-"); got != want {
			t.Errorf("with %s jobs:\ngot  %swant %s", jobs, got, want)
		}
	}
}

func TestHangingRobotIsWithdrawnAtTheSameMatchWithAnyJobs(t *testing.T) {
	t.Parallel()
	outputs := make([]string, 2)
	t.Run("jobs", func(t *testing.T) {
		for i := range outputs {
			t.Run(fmt.Sprint(1+3*i), func(t *testing.T) {
				t.Parallel()
				var stderr string
				outputs[i], stderr = arena(t, quick, "run", "--json", "--matches=10000", fmt.Sprint("--jobs=", 1+3*i), "sleep-sometimes", "myhunter")
				if !strings.Contains(stderr, "sleep-sometimes kept hanging or crashing, so it was withdrawn") {
					t.Errorf("no word of it in %q", stderr)
				}
			})
		}
	})
	if outputs[0] != outputs[1] {
		t.Errorf("the results differ:\n%s%s", outputs[0], outputs[1])
	}
	played := decode(t, outputs[0])
	hung, last := played.Robots[0], played.Robots[0].WithdrawnAfterSeed
	if played.Matches != 10000 || len(hung.TimeoutSeeds) == 0 || last == 0 || hung.Endings["faulted"] != 5+10000-last {
		t.Errorf("want five time-outs and then faults to the end, got %s", outputs[0])
	}
}
