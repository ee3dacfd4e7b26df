package courier

import "github.com/robotalk/robotalk/runtime/delivery"

// Death is how a robot left the game. The zero Death means that it has not.
type Death string

// The ways to die.
const (
	Drowned   Death = "drowned"
	Overbid   Death = "overbid"   // it bid more than it had
	Malformed Death = "malformed" // its command was none, or its bid was 0
	Quit      Death = "quit"
)

// Robot is where one robot stands in a game.
type Robot struct {
	At        delivery.Point // if it is dead, where it died
	Money     int
	Score     int64
	Delivered int // packages
	Carrying  int // weight
	Turns     int // that it began alive
	Death     Death
}

// Alive reports whether r is still in the game.
func (r *Robot) Alive() bool { return r.Death == "" }

// robot is a Robot with what only the rules see.
type robot struct {
	Robot
	id     int
	load   []number
	events []delivery.Event // of this turn
	pushed bool             // in this turn
}

func (r *robot) report(event delivery.Event) {
	event.Robot = r.id
	r.events = append(r.events, event)
}

// judge returns how a command kills the robot that gives it, or the zero Death.
func (r *robot) judge(command *delivery.Command) Death {
	switch {
	case command.Verb == delivery.VerbQuit:
		return Quit
	case command.Bid == 0, command.Verb > delivery.VerbQuit,
		command.Verb == delivery.VerbMove && command.Direction > delivery.West:
		return Malformed
	case command.Bid > r.Money || command.Bid < -r.Money:
		return Overbid
	}
	return ""
}
