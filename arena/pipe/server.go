package pipe

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// voice writes a robot's lines. Flushing reports any failure.
type voice struct{ out *bufio.Writer }

func (v *voice) say(line []byte) { _, _ = v.out.Write(line) }

// sayLines says each line of a text after the same word.
func (v *voice) sayLines(word, text string) {
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		_, _ = v.out.WriteString(word + " " + clip(line, maxText) + "\n")
	}
}

func (v *voice) sayFault(failure *fault.Fault) {
	line := appendSourceLine([]byte(wordFault+" "+failure.Cause), failure.Line)
	if failure.Detail != "" {
		line = append(line, " "+strings.ReplaceAll(clip(failure.Detail, maxText), "\n", " ")...)
	}
	v.say(append(line, '\n'))
}

// sayEnded answers the end of a match, given how closing the robot went.
func (v *voice) sayEnded(failure *fault.Fault) {
	if failure != nil {
		v.sayFault(failure)
	} else {
		v.say([]byte(wordDone + "\n"))
	}
}

// player is a game's side of a server.
type player interface {
	start(runtime.Setup)
	// answer takes any line between the start and the end of a match.
	answer(line []byte) error
	end() *fault.Fault
}

// server is the robot's end of a conversation.
type server struct {
	*voice
	lines *wire.Reader
}

func newServer(in io.Reader, out io.Writer) *server {
	voice := &voice{bufio.NewWriter(out)}
	return &server{voice: voice, lines: wire.NewReader(flushFirst{in, voice.out})}
}

// flushFirst sends the answers so far before it waits for more questions.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(buffer []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(buffer)
}

func (s *server) serve(game string, profile Profile, robot player) error {
	profile.Game = game
	s.greet(profile)
	for playing := false; ; {
		line, err := s.lines.Line(wire.MaxServer)
		switch word, rest := cutWord(line); {
		case err != nil || len(line) == 0:
		case !playing && string(word) == wordStart:
			playing, err = true, s.start(robot, rest)
		case !playing:
			err = fmt.Errorf("got %.60q, want %q and a seed", line, wordStart)
		case string(word) == wordEnd:
			playing = false
			s.sayEnded(robot.end())
		default:
			err = robot.answer(line)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *server) start(robot player, words []byte) error {
	word, rest := cutWord(words)
	seed, err := strconv.ParseUint(string(word), 10, 64)
	if err != nil {
		return fmt.Errorf("got %.60q, want a seed", word)
	}
	setup := runtime.Setup{Seed: seed}
	if word, _ = cutWord(rest); string(word) == wordLog {
		setup.Log = func(text string) {
			s.sayLines(wordLog, text)
			_ = s.out.Flush() // now, as the robot may be about to hang
		}
	}
	robot.start(setup)
	return nil
}

func unexpected(line []byte) error {
	return fmt.Errorf("%.60q is not a line of version %s of the pipe protocol", line, Version)
}
