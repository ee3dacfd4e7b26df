// Package client plays one robot on any server of the 2002 protocol.
package client

import (
	"errors"
	"fmt"
	"io"

	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// epitaphLines is how many lines a server sends about a robot's death.
const epitaphLines = 4

// Session is one robot's game on a server. It takes the match's place in driving the player.
type Session struct {
	server  io.Writer
	in      *wire.Reader
	player  match.Player
	known   match.Ledger
	outcome Outcome
	playing bool
	err     error

	out    []byte
	here   []delivery.Package
	events []delivery.Event
}

// Outcome is how a session ended. If nothing says otherwise, the server closed the connection because the game was over.
type Outcome struct {
	Known   match.Ledger // the robot as the replies left it
	Turns   int          // that were replied to
	Quit    bool         // the robot left
	Fault   *fault.Fault // the robot failed
	Epitaph []string     // the robot died, and this is what the server said
}

// Join says Hello, waits for the game to start, and welcomes the player to it. The caller must call Finish.
// The robot gets the seed that it would in a match with this seed.
func Join(server io.ReadWriter, player match.Player, seed uint64) (*Session, error) {
	s := &Session{server: server, in: wire.NewReader(server), player: player}
	if _, err := io.WriteString(server, wire.Hello+"\n"); err != nil {
		return nil, beforeTheGame(err)
	}
	intro, err := s.in.Intro()
	if err != nil {
		return nil, beforeTheGame(err)
	}
	line, err := s.in.Line(wire.MaxServer)
	if err == nil {
		s.events, err = wire.ParseReply(line, nil)
	}
	if err != nil {
		return nil, beforeTheGame(err)
	}
	welcome := match.Welcome{Intro: intro, Events: s.events, Seed: match.RobotSeed(seed, intro.ID)}
	s.known = match.NewLedger(welcome)
	player.Join(welcome)
	s.playing = s.beginTurn()
	return s, nil
}

func beforeTheGame(err error) error {
	if _, broken := errors.AsType[*wire.Error](err); broken {
		return fmt.Errorf("the server does not speak the ICFP 2002 protocol: %w", err)
	}
	return fmt.Errorf("the server hung up before the game began: %w", err)
}

// Known returns what the robot knows as its next turn begins.
func (s *Session) Known() *match.Ledger { return &s.known }

// Step plays a turn and waits for the next, or reports false if the game is over for this robot.
func (s *Session) Step() bool {
	s.playing = s.playing && s.playTurn() && s.beginTurn()
	return s.playing
}

// Play plays until the game is over for this robot.
func (s *Session) Play() {
	for s.playing {
		s.Step()
	}
}

func (s *Session) beginTurn() bool {
	line, ok := s.line()
	if !ok {
		return false
	}
	s.here, s.err = wire.ParsePackages(line, s.here)
	s.known.Begin(s.here)
	return s.err == nil
}

func (s *Session) playTurn() bool {
	s.player.Ask(s.here)
	command, failure := s.player.Answer()
	if failure != nil || command.Verb == delivery.VerbQuit {
		s.outcome.Quit = failure == nil
		return false
	}
	s.known.Give(command)
	s.out = wire.AppendCommand(s.out[:0], command)
	_, _ = s.server.Write(s.out) // if the server has hung up, what it sent first says why
	line, ok := s.line()
	if !ok {
		return false
	}
	if s.events, s.err = wire.ParseReply(line, s.events); s.err != nil {
		return false
	}
	s.outcome.Turns++
	s.known.Follow(s.events)
	s.player.Tell(s.events)
	return true
}

// line reads a line of the game. Servers end a game by closing or resetting the connection, so neither is an error.
func (s *Session) line() ([]byte, bool) {
	line, err := s.in.Line(wire.MaxServer)
	if _, tooLong := errors.AsType[*wire.Error](err); tooLong {
		s.err = err
	}
	if wire.IsDeath(line) {
		s.outcome.Epitaph = []string{string(line)}
		return nil, false
	}
	return line, err == nil
}

// Finish dismisses the player and says how the game ended. The error is for a server that broke the protocol.
// After a death it reads the server's last lines, so give the connection a short deadline first.
func (s *Session) Finish() (Outcome, error) {
	s.outcome.Fault = s.player.Leave(match.Standing{ID: s.known.ID})
	s.outcome.Known = s.known
	for n := len(s.outcome.Epitaph); n > 0 && n < epitaphLines; n++ {
		line, err := s.in.Line(wire.MaxServer)
		if err != nil {
			break
		}
		s.outcome.Epitaph = append(s.outcome.Epitaph, string(line))
	}
	if s.err != nil {
		return s.outcome, fmt.Errorf("the server broke the protocol in turn %d: %w", s.outcome.Turns+1, s.err)
	}
	return s.outcome, nil
}
