package roster

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/runtime"
)

func TestPrograms(t *testing.T) {
	for _, test := range []struct {
		command, name string
		words         []string
	}{
		{"./sweeper pipe", "sweeper", []string{"./sweeper", "pipe"}},
		{"./arena pipe hunter", "hunter", []string{"./arena", "pipe", "hunter"}},
		{`python3.12 -u "my bots/a b.py" --weights w.json`, "a b", []string{"python3.12", "-u", "my bots/a b.py", "--weights", "w.json"}},
		{"./bot weights.json", "bot", []string{"./bot", "weights.json"}},
		{`sh -c 'a.b; c' ""`, "sh", []string{"sh", "-c", "a.b; c", ""}},
		{"echo $HOME;rm * >x `y` $(z) #1", "echo", []string{"echo", "$HOME;rm", "*", ">x", "`y`", "$(z)", "#1"}},
		{`bot "open`, `bot "open`, nil},
		{"  ", "exec:", nil},
	} {
		got := program(test.command)
		if got.Name != test.name || !slices.Equal(got.Command, test.words) || hasProblem(got) != (test.words == nil) {
			t.Errorf("exec:%s is %q running %q (%s), want %q running %q", test.command, got.Name, got.Command, got.Problem, test.name, test.words)
		}
	}
}

func TestNumberRepeats(t *testing.T) {
	entries := []Entry{{Name: "a"}, {Name: "a#2"}, {Name: "a"}, {Name: "b"}, {Name: "a"}}
	NumberRepeats(entries)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	if got, want := strings.Join(names, " "), "a a#2 a#3 b a#4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func newRobot() runtime.Robot { return nil }

func TestLinkedRobotsNeedNoFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	robots := Roster{
		Stock:  []Entry{{Name: "hunter", Hunt: newRobot}},
		Linked: []Entry{{Name: "gone", Arg: "gone.rt", Hunt: newRobot}, {Name: "late", Arg: "late.rt", Problem: "late"}},
	}
	if err := os.MkdirAll("hunter", 0o777); err != nil { // a Go robot that appeared after the link
		t.Fatal(err)
	}
	if err := os.WriteFile("hunter/new.go", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	entries, err := robots.Find([]string{"gone.rt", "late.rt", "hunter"}, Options{Game: Hunt})
	if err != nil || !entries[0].Plays(Hunt) || entries[1].Problem != "late" || !entries[2].Plays(Hunt) {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestFindLinksEachSourceOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.RT", "a.go"} {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var asked []string
	robots := Roster{Link: func(paths []string, _ Options, _ bool) (entries []Entry, _ error) {
		asked = paths
		for _, path := range paths {
			entries = append(entries, Entry{Arg: path, Problem: "bad " + path})
		}
		return entries, nil
	}}
	entries, err := robots.Find([]string{"b.RT", "missing.rt", "a.go", "b.RT"}, Options{Game: Hunt})
	if err != nil || !slices.Equal(asked, []string{"a.go", "b.RT"}) {
		t.Fatalf("linked %q, with error %v", asked, err)
	}
	for i, want := range []string{"bad b.RT", "missing.rt: no such file or folder", "bad a.go", "bad b.RT"} {
		if entries[i].Problem != want {
			t.Errorf("entry %d has the problem %q, want %q", i, entries[i].Problem, want)
		}
	}
}
