package tournament_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/command"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"arena": func() {
		os.Exit(cli.Main(command.Root(&roster.Roster{Stock: append(stock.Entries(), testRobots()...), Link: pretendToLink})))
	}})
}

func TestScripts(t *testing.T) {
	stored, err := filepath.Abs("testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"copy-stored": func(script *testscript.TestScript, _ bool, args []string) {
			script.Check(os.CopyFS(script.MkAbs(args[0]), os.DirFS(stored)))
		},
		"copy-batch": func(script *testscript.TestScript, _ bool, args []string) {
			script.Check(os.WriteFile(batchFile(script, args[2], args[3]), []byte(script.ReadFile(batchFile(script, args[0], args[1]))), 0o666))
		},
		"flip-batch": func(script *testscript.TestScript, _ bool, args []string) {
			data := []byte(script.ReadFile(batchFile(script, args[0], args[1])))
			data[len(data)/2] ^= 1
			script.Check(os.WriteFile(batchFile(script, args[0], args[1]), data, 0o666))
		},
		"same-standings": func(script *testscript.TestScript, _ bool, args []string) {
			if with, without := script.ReadFile(args[0]+"/standings.csv"), script.ReadFile(args[1]+"/standings.csv"); !strings.HasPrefix(with, without) {
				script.Fatalf("the standings differ:\n%s\n%s", with, without)
			}
		},
		"lose-batch": func(script *testscript.TestScript, _ bool, args []string) {
			script.Check(os.Remove(batchFile(script, args[0], args[1])))
		},
	}})
}

func batchFile(script *testscript.TestScript, folder, number string) string {
	paths, _ := filepath.Glob(script.MkAbs(folder + "/record/batches/*/00000" + number + ".json.gz"))
	if len(paths) != 1 {
		script.Fatalf("%s has %d files for batch %s", folder, len(paths), number)
	}
	return paths[0]
}

// pretendToLink stands in for the compiler. The first word of a file is the test robot that it plays as.
func pretendToLink(paths []string, _ roster.Options, _ bool) (entries []roster.Entry, err error) {
	for _, path := range paths {
		source, _ := os.ReadFile(path)
		word, _, _ := strings.Cut(strings.TrimSpace(string(source)), " ")
		entry := roster.Entry{Problem: path + ":1:1: error: this is no robot"}
		for _, robot := range testRobots() {
			if robot.Name == word {
				entry = robot
			}
		}
		entry.Name, entry.Arg, entry.Fingerprint = roster.NameOf(path), path, word
		entry.Hash = fmt.Sprintf("a checksum of its bytes: %x", crc32.ChecksumIEEE(source))
		entries = append(entries, entry)
	}
	return entries, nil
}

// testRobots must never change: testdata/format1 was played by them.
func testRobots() (robots []roster.Entry) {
	for name, pattern := range map[string]fetcher{
		"idle": {}, "short": {trips: 1}, "middle": {trips: 3}, "long": {trips: 9},
		"divider": {trips: 2, failsOneIn: 7, failure: fault.Fault{Cause: fault.Division, Line: 3}},
		"hanger":  {trips: 2, failsOneIn: 1, failure: fault.Fault{Cause: fault.Timeout}},
		"flaky":   {trips: 2, failsOneIn: 60, failure: fault.Fault{Cause: fault.Timeout}},
	} {
		robots = append(robots, roster.Entry{Name: name, Hash: name, Hunt: func() runtime.Robot { return new(pattern) }})
	}
	return robots
}

// fetcher makes a few trips to what it sees, and comes straight back from each.
type fetcher struct {
	trips      int
	failsOneIn uint64
	failure    fault.Fault
	plan       []runtime.Action
}

func (f *fetcher) Start(setup runtime.Setup) {
	if f.failsOneIn > 0 && setup.Seed%f.failsOneIn == 0 {
		panic(&f.failure)
	}
}

func (f *fetcher) Next(senses *runtime.Senses) runtime.Action {
	if len(f.plan) == 0 {
		if f.trips--; f.trips < 0 {
			return runtime.Finish()
		}
		f.plan = []runtime.Action{runtime.Turn(runtime.Right)}
		if senses.Seen.IsItem() {
			f.plan = []runtime.Action{runtime.Move(senses.Distance), runtime.Take(senses.Seen), runtime.Move(-senses.Distance)}
		}
	}
	action := f.plan[0]
	f.plan = f.plan[1:]
	return action
}
