package match

import (
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Local is a Player that runs its robot in this process. It builds the robot's view from nothing but what the
// protocol carries, and a network client uses it too: that is why a robot sees the same either way.
type Local struct {
	newRobot func() delivery.Robot
	log      func(string)
	robot    delivery.Robot
	failure  *fault.Fault

	known Ledger        // which the robot never gets to touch
	shown delivery.View // the robot's copy

	here, load []delivery.Package // behind shown's slices
	events     []delivery.Event
}

// NewLocal returns a Player for one game. What the robot logs goes to log, which may be nil.
func NewLocal(newRobot func() delivery.Robot, log func(line string)) *Local {
	return &Local{newRobot: newRobot, log: log}
}

// Join makes and starts the robot.
func (l *Local) Join(w Welcome) {
	l.known = NewLedger(w)
	defer l.survive()
	l.robot = l.newRobot()
	if starter, ok := l.robot.(delivery.Starter); ok {
		starter.Start(delivery.Setup{Seed: w.Seed, Log: l.log})
	}
}

// survive turns the robot's panic into its fault.
func (l *Local) survive() {
	if recovered := recover(); recovered != nil && l.failure == nil {
		l.failure = fault.From(recovered)
	}
}

// Ask readies the robot's view.
func (l *Local) Ask(here []delivery.Package) {
	l.known.Begin(here)
	l.events = append(l.events[:0], l.known.Events...)
	l.here = append(l.here[:0], here...)
	l.load = append(l.load[:0], l.known.Load...)
	l.shown = l.known.View
	l.shown.Here, l.shown.Load, l.shown.Events = l.here, l.load, l.events
}

// Answer runs the robot up to its next command.
func (l *Local) Answer() (delivery.Command, *fault.Fault) {
	if l.failure != nil {
		return delivery.Command{}, l.failure
	}
	command := l.next()
	l.known.Give(command)
	return command, l.failure
}

func (l *Local) next() delivery.Command {
	defer l.survive()
	return l.robot.Next(&l.shown)
}

// Tell keeps the events for the next view, and follows the robot's own.
func (l *Local) Tell(events []delivery.Event) { l.known.Follow(events) }

// Leave closes the robot.
func (l *Local) Leave(Standing) *fault.Fault {
	l.close()
	return l.failure
}

func (l *Local) close() {
	defer l.survive()
	if closer, ok := l.robot.(delivery.Closer); ok {
		closer.Close()
	}
}

// Plan returns what the robot shows of its plans. A panic here shows nothing: watching a game must not change it.
func (l *Local) Plan() (plan delivery.Plan) {
	if planner, ok := l.robot.(delivery.Planner); ok && l.failure == nil {
		defer func() { _ = recover() }()
		plan = planner.Plan()
	}
	return plan
}
