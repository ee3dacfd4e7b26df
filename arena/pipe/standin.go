package pipe

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// mostUnsent is how far the questions may run ahead of a process. It is less than any system's pipes hold.
const mostUnsent = 3 << 10

// standIn is what the stand-ins of both games do alike. Like any robot, one faults by panicking.
type standIn struct {
	program *Program
	game    string
	conn    *conn

	// A tape that was cut short answers while it lasts. The process is asked too, many turns at a time,
	// so that it can take over from there.
	tape   *conn
	behind int // turns
}

func (s *standIn) Start(setup runtime.Setup) {
	if s.tape, s.program.tape = s.program.tape, nil; s.tape != nil {
		if s.tape.log = setup.Log; s.program.tapes.Whole {
			s.conn, s.tape = s.tape, nil
			return
		}
	}
	s.conn = s.program.acquire()
	if c := s.conn; c.failure == nil && c.profile.Game != s.game {
		c.hangUp(fmt.Sprintf("it plays %.20q, and this game is %q", c.profile.Game, s.game))
	}
	s.conn.begin(setup)
}

func (s *standIn) ask() []byte {
	line, failure := s.answer()
	if failure != nil {
		panic(failure)
	}
	return line
}

func (s *standIn) answer() ([]byte, *fault.Fault) {
	if s.tape != nil && !s.program.tapes.spent {
		if line, failure := s.tape.ask(); s.tape.failure == nil {
			if s.behind++; len(s.conn.unsent) > mostUnsent {
				s.catchUp()
			}
			return line, failure
		}
		s.program.tapes.spent = true
	}
	s.catchUp()
	return s.conn.ask()
}

func (s *standIn) catchUp() {
	for ; s.behind > 0; s.behind-- {
		s.conn.exchange()
		s.conn.logged = s.conn.logged[:0]
	}
}

func (s *standIn) Close() {
	s.catchUp()
	var failure *fault.Fault
	if s.conn.failure == nil {
		failure = s.conn.end()
		if gone := s.conn.failure; gone != nil && gone.Cause == fault.Crash && s.leftInPeace() {
			return
		}
	}
	if !s.conn.recorded {
		s.program.release(s.conn)
	}
	if failure != nil {
		panic(failure)
	}
}

// leftInPeace reports whether a program chose to play one match only.
func (s *standIn) leftInPeace() bool { return !s.program.spec.Self && s.conn.process.Succeeded() }
