package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkResult times the real tool, from the command to the result of one match.
func BenchmarkResult(b *testing.B) {
	tool := filepath.Join(b.TempDir(), "robotalk.exe")
	if output, err := exec.Command("go", "build", "-o", tool, ".").CombinedOutput(); err != nil {
		b.Fatalf("%s", output)
	}
	for _, robot := range []struct{ language, from, edit string }{
		{"RoboTalk", "../../robots/mapper.rt", "move %d\n"},
		{"Go", "internal/starter/robot/robot.go", "func Edit() int { return %d }\n"},
	} {
		source, err := os.ReadFile(robot.from)
		if err != nil {
			b.Fatal(err)
		}
		path := filepath.Join(b.TempDir(), filepath.Base(robot.from))
		edit := func(b *testing.B) {
			// Each edit is new to Go's build cache too.
			if err := os.WriteFile(path, fmt.Appendf(source, robot.edit, rand.Int32()), 0o666); err != nil {
				b.Fatal(err)
			}
		}
		play := func(b *testing.B) {
			if output, err := exec.Command(tool, "run", path, "hunter").CombinedOutput(); err != nil {
				b.Fatalf("%s", output)
			}
		}
		edit(b)
		play(b)
		b.Run(robot.language+"/edited", func(b *testing.B) {
			for b.Loop() {
				edit(b)
				play(b)
			}
		})
		b.Run(robot.language+"/unchanged", func(b *testing.B) {
			for b.Loop() {
				play(b)
			}
		})
	}
}
