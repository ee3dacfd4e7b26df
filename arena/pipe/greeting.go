package pipe

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Profile is what a robot tells of itself as it starts. Only the Game is always there.
type Profile struct {
	Game, Name   string
	File, Source string // of a RoboTalk robot
}

func (v *voice) greet(profile Profile) {
	if profile.Source != "" {
		v.sayLines(wordFile, profile.File)
		v.sayLines(wordSource, profile.Source)
	}
	v.say(fmt.Appendln(nil, wordHello, Version, profile.Game, text.Printable(profile.Name)))
}

// dial starts a program and reads its greeting. If that fails, so does the conn.
func dial(ctx context.Context, spec isolate.Spec) *conn {
	if spec.Brisk = true; !spec.Self {
		spec.IfSilent = flushAdvice
	}
	c := &conn{}
	if c.process, c.failure = isolate.Start(ctx, spec); c.failure != nil {
		return c
	}
	c.lines = wire.NewReader(c.process)
	c.process.Expect(c.process.Limits.Start())
	defer c.process.Rest()
	var source strings.Builder
	for source.Len() <= maxSource {
		line := bytes.TrimPrefix(c.hear(), []byte("\uFEFF"))
		switch word, _ := cutWord(line); {
		case c.failure != nil:
			c.failure = &fault.Fault{Cause: c.failure.Cause, Detail: "before its greeting, " + c.failure.Detail}
			return c
		case string(word) == wordFile:
			c.profile.File = text.Printable(textAfter(word, line))
		case string(word) == wordSource:
			source.WriteString(textAfter(word, line) + "\n")
		default:
			c.profile.Source = text.Decode([]byte(source.String()))
			c.readGreeting(line)
			return c
		}
	}
	c.hangUp(fmt.Sprintf("it sent more than %d bytes of source", maxSource))
	return c
}

func (c *conn) readGreeting(line []byte) {
	hello, rest := cutWord(line)
	version, rest := cutWord(rest)
	game, name := cutWord(rest)
	switch {
	case string(hello) != wordHello || len(game) == 0:
		c.reject(line, fmt.Sprintf("a greeting such as %q", wordHello+" "+Version+" "+Hunt))
	case string(version) != Version:
		c.hangUp(fmt.Sprintf("it speaks version %.20q of the pipe protocol, and this arena speaks version %s", version, Version))
	default:
		c.profile.Game, c.profile.Name = string(game), text.Printable(string(clip(name, maxName)))
	}
}

// introduced holds the conversations that Introduce began, until a match takes them up.
var introduced sync.Map

func key(command []string) string { return strings.Join(command, "\x00") }

// Introduce starts a program, and returns what it tells of itself. The process, or its failure, is kept for
// the program's first match. Any goroutine may call it.
func Introduce(command []string) Profile {
	c := dial(context.Background(), isolate.Spec{Command: command})
	if _, twice := introduced.LoadOrStore(key(command), c); twice {
		c.close()
	}
	return c.profile
}
