package client

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/runtime/delivery"
)

const opening = "3 1 \r\n@.. \r\n2 25 1000 \r\n#1 X 1 Y 1 #2 X 1 Y 1 \r\n"

// against plays a robot that always picks package 7 against a server that sends these lines. It returns what happened.
func against(lines string) string {
	var sent strings.Builder
	local := match.NewLocal(testbot.Maker(testbot.Func(func(*delivery.View) delivery.Command { return delivery.Pick(7) })), nil)
	session, err := Join(struct {
		io.Reader
		io.Writer
	}{strings.NewReader(lines), &sent}, local, 1)
	if err != nil {
		return err.Error()
	}
	session.Play()
	outcome, err := session.Finish()
	if err != nil {
		return err.Error()
	}
	view, score := outcome.Known.View, outcome.Known.Score
	return fmt.Sprintf("%q; %d turns, at %v with %v, score %d %q", sent.String(), outcome.Turns, view.At, view.Load, score, outcome.Epitaph)
}

func TestOddServers(t *testing.T) {
	for _, c := range []struct{ name, lines, want string }{
		{"ends at once", opening, `"Player\n"; 0 turns, at (1,1) with [], score 0 []`},
		{"ends in mid-line", opening + "\n#2 ", `"Player\n1 Pick 7\n"; 0 turns, at (1,1) with [], score 0 []`},
		{
			"dies in place of a reply", opening + "\nRobot 2 died.\na\nb\nc\nd\n",
			`"Player\n1 Pick 7\n"; 0 turns, at (1,1) with [], score 0 ["Robot 2 died." "a" "b" "c"]`,
		},
		{
			"dies in place of packages", opening + "\n#2 E\nRobot 2 died.\n",
			`"Player\n1 Pick 7\n"; 1 turns, at (2,1) with [], score 0 ["Robot 2 died."]`,
		},
		{
			"repeats places, adds robots, and gives an unseen package", opening + " \n#9 X 3 Y 1 #2 X 2 Y 1 P 7 #1 \n",
			`"Player\n1 Pick 7\n"; 1 turns, at (2,1) with [{7 (0,0) 0}], score 0 []`,
		},
		{
			"moves before it drops", opening + "7 1 1 4 \n#2 P 7\n\n#2 E D 7 #1 E\n",
			`"Player\n1 Pick 7\n1 Pick 7\n"; 2 turns, at (2,1) with [], score 4 []`,
		},
		{"hangs up early", "3 1\n", "the server hung up before the game began: EOF"},
		{"is something else", "220 mail ready\n", `the server does not speak the ICFP 2002 protocol: got "mail", want the map's height`},
		{"garbles a reply", opening + "\n#2 Z\n", `the server broke the protocol in turn 1: got "Z", want N, E, S, W, P, D or X`},
	} {
		if got := against(c.lines); got != c.want {
			t.Errorf("a server that %s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}
