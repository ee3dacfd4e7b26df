package isolate_test

import (
	"fmt"
	"os"
	"testing"
)

// BenchmarkRoundTrip sets a turn of a piped robot beside a bare echo over blocking pipes.
func BenchmarkRoundTrip(b *testing.B) {
	b.Run("echo", func(b *testing.B) {
		cmd := arenaCommand(b, "", "program", "echo")
		stdin, in, _ := os.Pipe()
		out, stdout, _ := os.Pipe()
		defer func() { _, _, _ = in.Close(), out.Close(), cmd.Wait() }()
		_, _ = in.Fd(), out.Fd() // which makes them block
		cmd.Stdin, cmd.Stdout = stdin, stdout
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		_, _ = stdin.Close(), stdout.Close()
		for line := []byte("sense 1 1 east WALL 18 WALL -\n"); b.Loop(); {
			_, _ = in.Write(line)
			if _, err := out.Read(line); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("robot", func(b *testing.B) { arena(b, "", "run", fmt.Sprint("--rounds=", b.N), piped(b, "pipe dizzy")) })
}

// BenchmarkSeries plays the same code as stock robots, in the arena's process, and as users' Go robots, in workers.
func BenchmarkSeries(b *testing.B) {
	for _, jobs := range []string{"--jobs=1", "--jobs=2"} {
		for _, side := range []struct{ name, prefix string }{{"generated", ""}, {"go", "my"}} {
			b.Run(jobs[2:]+"/"+side.name, func(b *testing.B) {
				hunter, sweeper := side.prefix+"hunter", side.prefix+"sweeper"
				arena(b, "", "run", jobs, fmt.Sprint("--matches=", b.N+1), sweeper, hunter, sweeper, hunter)
			})
		}
	}
}

// BenchmarkLongMatch is a turn of a Script in a single match, which a worker plays and the arena plays back.
func BenchmarkLongMatch(b *testing.B) { arena(b, "", "run", fmt.Sprint("--rounds=", b.N), "dizzy") }
