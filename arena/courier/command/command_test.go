package command

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// porter takes all that it finds one square east, and leaves.
func porter() delivery.Robot {
	return delivery.Script(func(b *delivery.Bot) {
		var ids []int
		for _, p := range b.Here {
			ids = append(ids, p.ID)
		}
		b.Logf("found %v", ids)
		b.Show(delivery.Plan{Goal: b.At.Step(delivery.East), Note: "eastward"})
		b.Pick(ids...)
		b.Move(delivery.East)
		b.Drop(ids...)
	})
}

func fidget() delivery.Robot { return new(testbot.Fidget) }

func TestMain(m *testing.M) {
	robots := &roster.Roster{Stock: []roster.Entry{
		{Name: "porter", Courier: porter},
		{Name: "fidget", Courier: fidget},
		{Name: "player2", Courier: fidget}, // as a server names a client
		{Name: "broken", Courier: func() delivery.Robot { panic(&fault.Fault{Cause: fault.Panic, Detail: "no wheels\x1b"}) }},
	}}
	testscript.Main(m, map[string]func(){"courier": func() { os.Exit(cli.Main(Group(robots))) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){"serving": serving}})
}

// serving is the script command "serving FLAG... -- COMMAND...". It starts a server on a free port, runs the command
// with that port added, and leaves the server's output in the file "served".
func serving(ts *testscript.TestScript, _ bool, args []string) {
	flags, command, _ := strings.Cut(strings.Join(args, " "), " -- ")
	server := exec.Command("courier", strings.Fields("serve --port 0 "+flags)...)
	var served strings.Builder
	server.Dir, server.Stdout = ts.MkAbs("."), &served
	pipe, err := server.StderrPipe()
	ts.Check(err)
	ts.Check(server.Start())
	ts.Defer(func() { _ = server.Process.Kill() })
	notes := bufio.NewReader(pipe)
	first, _ := notes.ReadString('\n')
	_, port, ok := strings.Cut(strings.TrimSpace(first), "listening on 127.0.0.1:")
	if !ok {
		ts.Fatalf("the server said %q", first)
	}
	words := append(strings.Fields(command), port)
	ts.Check(ts.Exec(words[0], words[1:]...))
	_, _ = io.Copy(io.Discard, notes)
	ts.Check(server.Wait())
	ts.Check(os.WriteFile(ts.MkAbs("served"), []byte(served.String()), 0o600))
}
