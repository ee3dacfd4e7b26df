package main

import (
	"bytes"
	"encoding/json"
	"fmt"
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

// playCase is a file in testdata/play. Its first line is a command, and it holds that command's files and the trace
// and JSON that it must give. Its files get a prefix, so that the robots of all cases fit in one arena.
type playCase struct {
	name, prefix string
	args         []string
	files        map[string][]byte
}

func unpackCase(t *testing.T, path, prefix, dir string) playCase {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c := playCase{name: filepath.Base(path), prefix: prefix, files: map[string][]byte{}}
	for _, file := range archive.Files {
		c.files[file.Name] = file.Data
		if err := os.WriteFile(filepath.Join(dir, prefix+file.Name), file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	line, _, _ := strings.Cut(string(archive.Comment), "\n")
	for word := range strings.FieldsSeq(line) {
		if _, isFile := c.files[word]; isFile {
			word = prefix + strings.TrimSuffix(word, ".rt")
		}
		c.args = append(c.args, word)
	}
	return c
}

func runIn(t *testing.T, dir, program string, args ...string) []byte {
	var problems bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &problems
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &problems)
	}
	return output
}

func TestPlayCases(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	paths, _ := filepath.Glob("testdata/play/*.txtar")
	var cases []playCase
	for i, path := range paths {
		cases = append(cases, unpackCase(t, path, fmt.Sprintf("case%d_", i), dir))
	}
	robots, _ := filepath.Glob(filepath.Join(dir, "*.rt"))
	arena := filepath.Join(dir, "arena.exe")
	runIn(t, dir, "robotalk", append([]string{"build", "-o", arena}, robots...)...)

	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			run := func(flag string) []byte {
				return bytes.ReplaceAll(runIn(t, dir, arena, append(c.args, flag)...), []byte(c.prefix), nil)
			}
			if got := run("--trace"); !bytes.Equal(got, c.files["trace"]) {
				t.Errorf("got the trace\n%.2000s\nwant\n%.2000s", got, c.files["trace"])
			}
			if got, want := fixedPart(t, run("--json")), fixedPart(t, c.files["json"]); got != want {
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
