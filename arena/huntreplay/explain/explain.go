// Package explain tells a recorded match of Hunt as text: what each action came to, and on request why it was taken.
package explain

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/internal/text"
)

// Everyone is the Seat that stands for all robots.
const Everyone = -1

// Options say what to tell.
type Options struct {
	Seat   int // one robot's turns and those that harmed it, or Everyone's
	Rounds huntreplay.Rounds
	Stack  bool // add what the robot sensed, its calls and its variables
}

// The widths of columns. They are fixed, so that a long match need not be read twice.
const (
	actionWidth = len("take ZAP_GUN")
	placeWidth  = len("14,18 north")
	holdsWidth  = len("holds")
	lineWidth   = len(":999")
)

type teller struct {
	Options
	out        *bufio.Writer
	recording  *huntreplay.Recording
	cursor     *huntreplay.Cursor
	logs       [][]replay.LogLine // what is left of each robot's
	roundWidth int
	nameWidth  int
}

// Write tells a recording, one line a turn.
func Write(out io.Writer, recording *huntreplay.Recording, options Options) error {
	t := teller{Options: options, out: bufio.NewWriterSize(out, 1<<16), recording: recording, cursor: recording.Cursor()}
	t.roundWidth = max(len("round"), len(strconv.Itoa(recording.LastRound())))
	for _, robot := range recording.Robots {
		t.logs = append(t.logs, robot.Log.Lines)
		t.nameWidth = max(t.nameWidth, text.Width(text.Printable(robot.Name))+lineWidth)
	}
	if options.Rounds.First > recording.Rounds {
		t.line(fmt.Sprintf("The match ended in round %d, before round %d.", recording.Rounds, options.Rounds.First))
	} else {
		t.row("round", "robot", "action", "then at", "holds", "outcome")
	}
	for t.cursor.Forward(options.Rounds.Last) {
		t.turn(t.cursor.Turn())
	}
	t.noteFullLogs()
	t.line("")
	return t.out.Flush()
}

func (t *teller) turn(turn huntreplay.Turn) {
	logged := t.takeLog(turn.Seat)
	own := t.Seat == Everyone || t.Seat == turn.Seat
	if turn.Round < t.Rounds.First || !own && turn.Victim != t.Seat+1 {
		return
	}
	robot, player := t.recording.Robots[turn.Seat].Name, t.cursor.Player(turn.Seat)
	if turn.Line > 0 {
		robot += ":" + strconv.Itoa(turn.Line)
	}
	place := strconv.Itoa(player.Row) + "," + strconv.Itoa(player.Column) + " " + player.Facing.String()
	t.row(strconv.Itoa(turn.Round), robot, turn.Action, place, strconv.Itoa(player.Holding.Total()), turn.Text)
	if !own {
		return
	}
	for _, line := range logged {
		t.detail("log: " + line.Text)
	}
	if t.Stack {
		t.detail(senses(turn))
		for _, line := range stack(t.cursor, turn.Seat) {
			t.detail(line)
		}
	}
}

// takeLog returns what a robot has logged since its previous turn.
func (t *teller) takeLog(seat int) []replay.LogLine {
	lines, count := t.logs[seat], 0
	for count < len(lines) && lines[count].Step <= t.cursor.Step() {
		count++
	}
	t.logs[seat] = lines[count:]
	return lines[:count]
}

func (t *teller) row(round, robot, action, place, holds, outcome string) {
	robot = text.Printable(robot)
	robot += strings.Repeat(" ", max(0, t.nameWidth-text.Width(robot)))
	t.line(fmt.Sprintf("%*s  %s  %-*s  %-*s  %*s  %s", t.roundWidth, round, robot, actionWidth, action, placeWidth, place, holdsWidth, holds, outcome))
}

func (t *teller) detail(line string) { t.line(strings.Repeat(" ", t.roundWidth+4) + line) }

func (t *teller) line(line string) {
	_, _ = t.out.WriteString(text.Printable(strings.TrimRight(line, " ")) + "\n") // Flush reports a failure
}

func (t *teller) noteFullLogs() {
	for seat, robot := range t.recording.Robots {
		if dropped := robot.Log.Dropped; dropped > 0 && (t.Seat == Everyone || t.Seat == seat) {
			t.line("The log of " + robot.Name + " was full, so " + cli.Count(dropped, "line was", "lines were") + " not recorded.")
		}
	}
}

// Endings says how each robot came out.
func Endings(robots []replay.Robot) string {
	var out strings.Builder
	for _, robot := range robots {
		won := ""
		if robot.Won {
			won = " and won"
		}
		out.WriteString(text.Printable(fmt.Sprintf("%s scored %d%s: it %s.", robot.Name, robot.Score, won, robot.Ending)) + "\n")
	}
	return out.String()
}
