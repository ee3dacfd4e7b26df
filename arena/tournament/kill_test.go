package tournament_test

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestKilledAtAnyMomentEndsAlike(t *testing.T) {
	playoff := func(more ...string) *exec.Cmd {
		return exec.Command("arena", append([]string{"tournament", "--json", "sweeper", "wanderer", "hunter", "divider", "idle"}, more...)...)
	}
	want, err := playoff().Output()
	if err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(t.TempDir(), "out")
	for wait := time.Duration(0); wait < 80*time.Millisecond; wait += 4 * time.Millisecond {
		doomed := playoff("--out", out)
		if err := doomed.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(wait)
		_ = doomed.Process.Kill() // it may have finished
		_ = doomed.Wait()
	}
	if got, err := playoff("--out", out).Output(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
