package isolate_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startArena returns once a robot has printed its process's number.
func startArena(t *testing.T, setting string, args ...string) (cmd *exec.Cmd, stdout *bytes.Buffer, robot int) {
	cmd, stdout = arenaCommand(t, setting, args...), new(bytes.Buffer)
	cmd.Stdout = stdout
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	if _, err := fmt.Fscanf(bufio.NewReader(stderr), "pid %d\n", &robot); err != nil {
		t.Fatal(err)
	}
	return cmd, stdout, robot
}

func awaitDeath(t *testing.T, pid int) {
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err != nil || bytes.Contains(stat, []byte(") Z ")) {
			return
		}
	}
	_ = syscall.Kill(pid, syscall.SIGKILL)
	t.Errorf("process %d was left behind", pid)
}

// wrapped is a script that runs a robot of the test binary as its child.
func wrapped(t *testing.T, robot string) string {
	return `exec:sh -c '"$0" pipe ` + robot + `; exit' '` + self(t) + `'`
}

func TestNoChildOutlivesTheArena(t *testing.T) {
	t.Parallel()
	for name, robot := range map[string]string{"child": piped(t, "pipe announce-Next"), "grandchild": wrapped(t, "announce-Next")} {
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
			t.Run(name+"/"+signal.String(), func(t *testing.T) {
				t.Parallel()
				cmd, _, spinner := startArena(t, "ROBOTALK_TIME_LIMIT=1h", "run", robot)
				if err := cmd.Process.Signal(signal); err != nil {
					t.Fatal(err)
				}
				awaitDeath(t, spinner)
			})
		}
	}
}

func TestGrandchildIsHeldToTheLimits(t *testing.T) {
	t.Parallel()
	cmd, stdout, spinner := startArena(t, quick, "run", wrapped(t, "announce-Next"))
	if err := cmd.Wait(); err != nil || !strings.Contains(stdout.String(), "still computing") {
		t.Errorf("got %v and\n%s", err, stdout)
	}
	awaitDeath(t, spinner)
	if text, _ := arena(t, small, "run", wrapped(t, "hog-Next")); !strings.Contains(text, "more than 128 MiB") {
		t.Errorf("got\n%s", text)
	}
}

// A process that has left both the group and the family holds the pipes open after the robot has gone.
func TestStrayProcessCannotHangTheArena(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	played, stderr := play(t, quick, "run", `exec:sh -c '(setsid sleep 600 & echo $! >&2); sleep 600'`, "sweeper")
	if stray, err := strconv.Atoi(strings.TrimSpace(stderr)); err == nil {
		_ = syscall.Kill(stray, syscall.SIGKILL)
	}
	if played.Robots[0].Status != "faulted" {
		t.Errorf("got %+v", played)
	}
}

// Being stopped stands for all the ways in which a machine can hold a process up.
func TestPauseIsNoFault(t *testing.T) {
	t.Parallel()
	for _, paused := range []string{"arena", "robot"} {
		t.Run(paused, func(t *testing.T) {
			t.Parallel()
			cmd, stdout, pid := startArena(t, quick, "run", "--json", piped(t, "pipe busy"))
			if paused == "arena" {
				pid = cmd.Process.Pid
			}
			_ = syscall.Kill(pid, syscall.SIGSTOP)
			time.Sleep(time.Second)
			_ = syscall.Kill(pid, syscall.SIGCONT)
			if err := cmd.Wait(); err != nil || decode(t, stdout.String()).Robots[0].Status != "finished" {
				t.Errorf("got %v and %s", err, stdout)
			}
		})
	}
}
