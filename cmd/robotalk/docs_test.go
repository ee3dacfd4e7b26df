package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock     = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	startsWithError = regexp.MustCompile(`^\S+: error: `)
	fileHeading     = regexp.MustCompile(`^// (\S+\.(?:rt|go))\n`)
)

// TestDocs follows each page as a reader would. A block that starts with "// NAME" is saved under that name.
// In a console block each "$ " line is run, and the lines after it, apart from "...", must be in its output.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the pages' commands need sh")
	}
	for _, page := range []string{"README.md", "docs/tutorial.md", "docs/teachers.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			content, err := os.ReadFile(filepath.Join("../..", page))
			if err != nil {
				t.Fatal(err)
			}
			dir, commands := t.TempDir(), 0
			if err := os.CopyFS(filepath.Join(dir, "robots"), os.DirFS("../../robots")); err != nil {
				t.Fatal(err)
			}
			for _, block := range fencedBlock.FindAllStringSubmatch(string(content), -1) {
				if heading := fileHeading.FindStringSubmatch(block[2]); heading != nil {
					if err := os.WriteFile(filepath.Join(dir, heading[1]), []byte(block[2]), 0o644); err != nil {
						t.Fatal(err)
					}
				} else if block[1] == "console" {
					for _, exchange := range strings.Split("\n"+block[2], "\n$ ")[1:] {
						follow(t, dir, exchange)
						commands++
					}
				}
			}
			if commands == 0 {
				t.Error("the page has no commands")
			}
		})
	}
}

func follow(t *testing.T, dir, exchange string) {
	line, shown, _ := strings.Cut(exchange, "\n")
	command := exec.Command("sh", "-c", line)
	command.Dir, command.Env = dir, append(os.Environ(), "BROWSER=true")
	output, err := command.CombinedOutput()
	if fails := startsWithError.MatchString(shown); (err != nil) != fails {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
	rest := string(output)
	for want := range strings.SplitSeq(shown, "\n") {
		if want == "..." {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%s: the page shows %q, but the output is\n%s", line, want, output)
		}
	}
}
