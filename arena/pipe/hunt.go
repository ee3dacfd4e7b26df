package pipe

import (
	"fmt"
	"io"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Hunt returns a stand-in for one match of Hunt.
func (p *Program) Hunt() runtime.Robot { return &huntStandIn{standIn{program: p, game: Hunt}} }

type huntStandIn struct{ standIn }

func (s *huntStandIn) Next(senses *runtime.Senses) runtime.Action {
	if !s.conn.recorded {
		s.conn.unsent = appendSenses(s.conn.unsent, senses)
	}
	line := s.ask()
	action, ok := parseAction(line)
	if !ok {
		s.conn.reject(line, "an action such as move 1, turn left, take FUEL, drop FUEL, zap or finish")
		panic(s.conn.failure)
	}
	return action
}

// ServeHunt plays as one robot, in match after match, until in ends.
func ServeHunt(in io.Reader, out io.Writer, profile Profile, newRobot func() runtime.Robot) error {
	server := newServer(in, out)
	return server.serve(Hunt, profile, &huntPlayer{voice: server.voice, newRobot: newRobot})
}

// huntPlayer runs a robot, and says what it does.
type huntPlayer struct {
	*voice
	newRobot func() runtime.Robot
	robot    runtime.Robot
	failure  *fault.Fault
	senses   runtime.Senses
}

func (p *huntPlayer) survive() {
	if recovered := recover(); recovered != nil {
		p.failure = fault.From(recovered)
	}
}

func (p *huntPlayer) start(setup runtime.Setup) {
	defer p.survive()
	p.robot, p.failure = nil, nil
	p.robot = NewHunt(p.newRobot)
	if starter, ok := p.robot.(runtime.Starter); ok {
		starter.Start(setup)
	}
}

// NewHunt calls a robot's New, and panics with a fault if it returns nothing.
func NewHunt(newRobot func() runtime.Robot) runtime.Robot {
	robot := newRobot()
	if robot == nil {
		panic(&fault.Fault{Cause: fault.Nonsense, Detail: "New returned nil"})
	}
	return robot
}

func (p *huntPlayer) answer(line []byte) (err error) {
	var ok bool
	if p.senses, ok = parseSenses(line); !ok {
		return unexpected(line)
	}
	p.next(&p.senses)
	return nil
}

// next says the robot's action, or else its failure.
func (p *huntPlayer) next(senses *runtime.Senses) (action runtime.Action) {
	if p.failure == nil {
		action = p.act(senses)
	}
	if p.failure != nil {
		p.sayFault(p.failure)
	}
	return action
}

func (p *huntPlayer) act(senses *runtime.Senses) runtime.Action {
	defer p.survive()
	action := p.robot.Next(senses)
	line, ok := appendAction(p.out.AvailableBuffer(), action)
	if !ok {
		panic(&fault.Fault{Cause: fault.Nonsense, Detail: fmt.Sprintf("%q is not an action", action)})
	}
	p.say(line)
	return action
}

func (p *huntPlayer) end() (failure *fault.Fault) {
	defer func() { failure = p.failure }()
	defer p.survive()
	p.failure = nil
	if closer, ok := p.robot.(runtime.Closer); ok {
		closer.Close()
	}
	return nil
}
