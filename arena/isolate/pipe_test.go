package isolate_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A robot plays the same in this process, in a worker and behind a pipe.
func TestSameOutputWhereverARobotRuns(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		robot   string
		command []string
	}{
		{"hunter", []string{"run", "--trace", "--seed=7"}},
		{"hunter", []string{"run", "--json", "--matches=20", "--jobs=3"}},
		{"dillard", []string{"courier", "run", "--json"}},
		{"dillard", []string{"courier", "run", "--json", "--matches=3"}},
	} {
		seatTwice := func(robot string) string {
			stdout, _ := arena(t, "", slices.Concat(c.command, []string{robot, robot})...)
			return strings.ReplaceAll(stdout, "my"+c.robot, c.robot)
		}
		want := seatTwice(c.robot)
		for _, robot := range []string{"my" + c.robot, piped(t, "pipe "+c.robot)} {
			if got := seatTwice(robot); got != want {
				t.Errorf("%q with %s:\ngot  %.400s\nwant %.400s", c.command, robot, got, want)
			}
		}
	}
}

func TestPipeCarriesSeedsLogsAndFaults(t *testing.T) {
	t.Parallel()
	want, wantLog := arena(t, "", "run", "--trace", "division-Next", "chatty")
	got, gotLog := arena(t, "", "run", "--trace", piped(t, "pipe division-Next"), piped(t, "pipe chatty"))
	if got != want || !strings.Contains(got, "3 division-Next:70 fault division") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got, want := slices.Sorted(strings.Lines(gotLog)), slices.Sorted(strings.Lines(wantLog)); !slices.Equal(got, want) {
		t.Errorf("got the log %q, want %q", got, want)
	}
}

func TestProgramsHabitsAreForgiven(t *testing.T) {
	t.Parallel()
	series := func(kind string) (string, int) {
		stdout, stderr := arena(t, "", "run", "--json", "--rounds=5", "--matches=6", "--jobs=1", piped(t, "program "+kind))
		return stdout, strings.Count(stderr, "started")
	}
	want, _ := series("plain")
	if robot := decode(t, want).Robots[0]; robot.Name != "plain" || robot.Endings["still_running"] != 6 {
		t.Fatalf("got %s", want)
	}
	for kind, wantStarts := range map[string]int{"plain": 1, "sloppy": 1, "once": 6} {
		if got, starts := series(kind); got != want || starts != wantStarts {
			t.Errorf("%s: got %d starts and %swant %d and %s", kind, starts, got, wantStarts, want)
		}
	}
}

func TestPythonRobot(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	series := []string{"run", "--json", "--matches=20", "exec:python3 ../../robots/python/rover.py", "sweeper"}
	one, _ := arena(t, "", append(series, "--jobs=1")...)
	if two, _ := arena(t, "", append(series, "--jobs=2")...); one != two {
		t.Errorf("the results differ:\n%s%s", one, two)
	}
	if rover := decode(t, one).Robots[0]; rover.Name != "rover" || rover.Endings["faulted"] > 0 || rover.TotalScore < 20 {
		t.Errorf("got %s", one)
	}
}

func TestBadUseIsExplained(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		setting, args, input, want string
		code                       int
	}{
		{"", "pipe", "", "name the robot to play", 2},
		{"", "pipe hunter sweeper", "", "one robot", 2},
		{"", "pipe huntr", "", "hunter", 1},
		{"", "pipe hunter", "hello\n", `got "hello", want "start"`, 1},
		{"", "pipe hunter", "start 1\nsense 1\n", "is not a line of version 1", 1},
		{"", "worker", "", "own use", 1},
		{"ROBOTALK_TIME_LIMIT=5", "run myhunter", "", "such as 10s", 1},
		{"ROBOTALK_MEMORY_LIMIT=1GB", "run --matches=2 myhunter", "", "MiB", 1},
	} {
		cmd := arenaCommand(t, c.setting, strings.Fields(c.args)...)
		cmd.Stdin = strings.NewReader(c.input)
		if output, _ := cmd.CombinedOutput(); !strings.Contains(string(output), c.want) || cmd.ProcessState.ExitCode() != c.code {
			t.Errorf("%s: got %v and %q, want %d and %q", c.args, cmd.ProcessState, output, c.code, c.want)
		}
	}
}
