package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// outcome is the part of run --json that the cases fix.
type outcome struct {
	Rounds int
	Robots []struct {
		Name, Status, Facing            string
		Score, Row, Column, HP, Actions int
		Holding                         map[string]int
	}
}

// TestPlayCases runs each file in testdata/play. Its first line is a command, and it holds that command's files and
// the trace and JSON that it must give.
func TestPlayCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/play/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir, files := t.TempDir(), map[string][]byte{}
			for _, file := range archive.Files {
				files[file.Name] = file.Data
				if err := os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			line, _, _ := strings.Cut(string(archive.Comment), "\n")
			run := func(flag string) []byte {
				var problems bytes.Buffer
				command := exec.Command("robotalk", append(strings.Fields(line), flag)...)
				command.Dir, command.Stderr = dir, &problems
				output, err := command.Output()
				if err != nil {
					t.Fatalf("%v\n%s", err, &problems)
				}
				return output
			}
			if got := run("--trace"); !bytes.Equal(got, files["trace"]) {
				t.Errorf("got the trace\n%.2000s\nwant\n%.2000s", got, files["trace"])
			}
			if got, want := fixedPart(t, run("--json")), fixedPart(t, files["json"]); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func fixedPart(t *testing.T, data []byte) string {
	var result outcome
	if err := json.Unmarshal(data, &result); err != nil {
		t.Fatal(err)
	}
	fixed, _ := json.Marshal(result)
	return string(fixed)
}
