package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// mover writes a robot that ends in a column of its own, and returns the command that plays it and a check of the result.
func mover(t *testing.T, squares int) (command func() *exec.Cmd, play func()) {
	path := filepath.Join(t.TempDir(), "mover.rt")
	if err := os.WriteFile(path, fmt.Appendf(nil, "move %d\n", squares), 0o666); err != nil {
		t.Fatal(err)
	}
	command = func() *exec.Cmd { return exec.Command("robotalk", "run", "--json", path) }
	return command, func() {
		output, err := command().CombinedOutput()
		if want := fmt.Sprintf(`"column":%d,`, 1+squares); err != nil || !strings.Contains(string(output), want) {
			t.Errorf("got %s (%v), want %s", output, err, want)
		}
	}
}

func TestRunsAtOnce(t *testing.T) {
	_, one := mover(t, 3)
	_, another := mover(t, 4)
	var runs sync.WaitGroup
	for _, play := range []func(){one, one, another} {
		runs.Go(play)
	}
	runs.Wait()
	one()
}

func TestKilledInMidBuild(t *testing.T) {
	command, play := mover(t, 5)
	for _, stage := range []string{"main.go", "go-build*"} {
		pattern := filepath.Join(os.Getenv("ROBOTALK_CACHE"), "modules", "*", "work", "*", stage)
		before, _ := filepath.Glob(pattern)
		run := command()
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if now, _ := filepath.Glob(pattern); slices.ContainsFunc(now, func(path string) bool { return !slices.Contains(before, path) }) {
				break
			}
		}
		_ = run.Process.Kill()
		if run.Wait() == nil {
			t.Fatalf("the run ended before it could be killed at %s", stage)
		}
	}
	play()
}

func TestDamagedArenaIsLinkedAgain(t *testing.T) {
	command, play := mover(t, 6)
	play()
	arenas, _ := filepath.Glob(filepath.Join(os.Getenv("ROBOTALK_CACHE"), "arenas", "*"))
	damaged := 0
	for _, arena := range arenas {
		if binary, _ := os.ReadFile(arena); bytes.Contains(binary, []byte(command().Args[3])) && os.Truncate(arena, 0) == nil {
			damaged++
		}
	}
	if damaged != 1 {
		t.Fatalf("found %d arenas of the robot, want 1", damaged)
	}
	play()
}
