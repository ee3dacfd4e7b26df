package pipe

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Courier returns a stand-in for one game of Courier.
func (p *Program) Courier() delivery.Robot {
	return &courierStandIn{standIn: standIn{program: p, game: Courier}}
}

type courierStandIn struct {
	standIn
	ids []int
}

func (s *courierStandIn) Next(view *delivery.View) delivery.Command {
	out := s.conn.unsent
	if view.Turn == 1 {
		intro := wire.Intro{Map: view.Map, ID: view.ID, Capacity: view.Capacity, Money: view.Money}
		out = wire.AppendIntro(append(out, wordJoin+"\n"...), intro)
	}
	s.conn.unsent = wire.AppendPackages(wire.AppendReply(append(out, wordTurn+"\n"...), view.Events), view.Here)
	line := s.ask()
	if string(line) == wordQuit {
		return delivery.Quit()
	}
	command, err := wire.ParseCommand(line, s.ids)
	if err != nil {
		s.conn.reject(line, "a command such as 1 Move N, 1 Pick 7, 1 Drop 7 or quit")
		panic(s.conn.failure)
	}
	s.ids = command.Packages
	return command
}

// Plan asks a Go robot what it means to do. That question is for this program's own children alone.
func (s *courierStandIn) Plan() (plan delivery.Plan) {
	if s.program.spec.Self {
		s.conn.unsent = append(s.conn.unsent, wordPlan+"\n"...)
		_ = json.Unmarshal(s.ask(), &plan) // watching a game must not change it
	}
	return plan
}

// ServeCourier plays as one robot, in game after game, until in ends.
func ServeCourier(in io.Reader, out io.Writer, profile Profile, newRobot func() delivery.Robot) error {
	server := newServer(in, out)
	return server.serve(Courier, profile, &courierPlayer{server: server, newRobot: newRobot})
}

// courierPlayer runs a robot, and says what it does.
type courierPlayer struct {
	*server
	newRobot func() delivery.Robot
	setup    runtime.Setup
	local    *match.Local // nil until it has joined
	events   []delivery.Event
	here     []delivery.Package
}

func (p *courierPlayer) start(setup runtime.Setup) { p.setup, p.local = setup, nil }

func (p *courierPlayer) answer(line []byte) error {
	switch joined := p.local != nil; {
	case !joined && string(line) == wordJoin:
		intro, err := p.lines.Intro()
		if err == nil {
			p.local = match.NewLocal(p.newRobot, p.setup.Log)
			p.local.Join(match.Welcome{Intro: intro, Seed: p.setup.Seed})
		}
		return err
	case joined && string(line) == wordTurn:
		return p.turn()
	case string(line) == wordPlan:
		p.sayPlan()
		return nil
	}
	return unexpected(line)
}

func (p *courierPlayer) turn() error {
	line, err := p.lines.Line(wire.MaxServer)
	if err != nil {
		return err
	}
	if p.events, err = wire.ParseReply(line, p.events); err != nil {
		return fmt.Errorf("in a turn's events: %w", err)
	}
	p.local.Tell(p.events) // before here is overwritten: a pick refers to it
	if line, err = p.lines.Line(wire.MaxServer); err != nil {
		return err
	}
	if p.here, err = wire.ParsePackages(line, p.here); err != nil {
		return fmt.Errorf("in a turn's packages: %w", err)
	}
	p.local.Ask(p.here)
	switch command, failure := p.local.Answer(); {
	case failure != nil:
		p.sayFault(failure)
	case command.Verb == delivery.VerbQuit:
		p.say([]byte(wordQuit + "\n"))
	case command.Verb > delivery.VerbQuit, command.Verb == delivery.VerbMove && command.Direction > delivery.West:
		p.say(wire.AppendCommand(nil, delivery.Wait().WithBid(0))) // malformed too, and a line that can be read
	default:
		p.say(wire.AppendCommand(p.out.AvailableBuffer(), command))
	}
	return nil
}

func (p *courierPlayer) sayPlan() {
	const mostSteps = maxLine / 64
	var plan delivery.Plan
	if p.local != nil {
		plan = p.local.Plan()
	}
	plan.Path, plan.Note = plan.Path[:min(len(plan.Path), mostSteps)], clip(plan.Note, maxText)
	_ = json.NewEncoder(p.out).Encode(plan)
}

func (p *courierPlayer) end() *fault.Fault {
	if p.local == nil {
		return nil
	}
	return p.local.Leave(match.Standing{})
}
