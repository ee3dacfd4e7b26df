package pipe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	flushAdvice = "end each answer with a newline and flush standard output (in Python, print(..., flush=True))"
	printAdvice = "standard output is for answers only, so print anything else to standard error"
)

// conn is the arena's end of a conversation.
type conn struct {
	process  *isolate.Process
	recorded bool // the lines come from a tape, and there is no process
	lines    *wire.Reader
	profile  Profile
	failure  *fault.Fault // why the conversation is over

	unsent []byte
	log    func(string)
	logged []string
}

// begin starts a match. The line goes with the first question.
func (c *conn) begin(setup runtime.Setup) {
	c.log = setup.Log
	c.unsent = strconv.AppendUint(append(c.unsent[:0], wordStart+" "...), setup.Seed, 10)
	if c.log == nil {
		c.unsent = append(c.unsent, " quiet\n"...)
	} else {
		c.unsent = append(c.unsent, " "+wordLog+"\n"...)
	}
}

// ask sends what is unsent, and returns the answer, which is valid until the next question.
func (c *conn) ask() ([]byte, *fault.Fault) {
	line := c.exchange()
	for _, logged := range c.logged { // only now, so that a slow reader of the log costs the robot no time
		c.log(logged)
	}
	c.logged = c.logged[:0]
	if word, rest := cutWord(line); string(word) == wordFault {
		return nil, c.reported(line, rest)
	}
	return line, c.failure
}

func (c *conn) exchange() []byte {
	unsent := c.unsent
	if c.unsent = c.unsent[:0]; c.failure != nil {
		return nil
	}
	if !c.recorded {
		c.process.Expect(c.process.Limits.Turn)
		defer c.process.Rest()
		if len(unsent) > 0 {
			_, _ = c.process.Write(unsent) // if it has gone, what it said first still counts
		}
	}
	return c.hear()
}

// hear returns the next line that is neither blank nor for the log, or nil if the conversation is over.
func (c *conn) hear() []byte {
	for room := maxTurnLog; ; {
		line, err := c.lines.Line(maxLine)
		if err != nil {
			c.lose(err)
			return nil
		}
		switch word, _ := cutWord(line); {
		case len(line) == 0:
		case string(word) != wordLog:
			return line
		case c.log != nil && room > 0:
			c.logged = append(c.logged, textAfter(word, clip(line, maxText)))
			if room -= len(line); room <= 0 {
				c.logged = append(c.logged, "(the rest of this turn's log is left out)")
			}
		}
	}
}

// reported reads a fault that the robot owns up to. It ends the robot's match, but not the conversation.
func (c *conn) reported(line, words []byte) *fault.Fault {
	word, rest := cutWord(words)
	cause := fault.Cause(word)
	if !slices.Contains([]fault.Cause{fault.Division, fault.Steps, fault.Depth, fault.Panic, fault.Nonsense}, cause) {
		c.reject(line, "fault division, steps, depth, panic or nonsense")
		return c.failure
	}
	sourceLine, detail := cutSourceLine(rest)
	return &fault.Fault{Cause: cause, Line: int(sourceLine), Detail: string(clip(detail, maxText))}
}

// end ends a match, and returns the robot's fault if it fails in doing so. A program may exit instead of answering.
func (c *conn) end() *fault.Fault {
	c.unsent = append(c.unsent, wordEnd+"\n"...)
	line, failure := c.ask()
	if failure == nil && string(line) != wordDone {
		c.reject(line, fmt.Sprintf("%q in answer to %q", wordDone, wordEnd))
		return c.failure
	}
	return failure
}

func (c *conn) lose(err error) {
	if _, tooLong := errors.AsType[*wire.Error](err); tooLong {
		c.hangUp(fmt.Sprintf("it wrote a line of more than %d bytes", maxLine))
	} else if c.recorded {
		c.logged, c.failure = nil, &fault.Fault{Cause: fault.Crash, Detail: "its recorded answers ran out"}
	} else {
		c.failure = c.process.Failure()
	}
}

// reject ends the conversation over a line that has no place in it.
func (c *conn) reject(line []byte, want string) {
	c.hangUp(fmt.Sprintf("got %.60q, want %s; %s", line, want, printAdvice))
}

func (c *conn) hangUp(why string) {
	if !c.recorded {
		c.process.Kill()
	}
	c.failure = &fault.Fault{Cause: fault.Nonsense, Detail: why}
}

func (c *conn) close() {
	if c.failure == nil {
		c.process.Stop()
	}
}
