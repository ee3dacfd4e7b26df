package match

import (
	"slices"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Result is how a game came out.
type Result struct {
	Turns    int
	Ending   courier.Ending // the zero Ending if the game was cut short
	Packages courier.Tally
	Robots   []Standing // by seat
}

// Standing is how one robot fared.
type Standing struct {
	courier.Robot
	ID    int
	Fault *fault.Fault // why it gave no command, in which case the rules count it as having quit; or why it failed to close
}

// Standing returns how the robot in a seat has fared so far.
func (m *Match) Standing(seat int) Standing {
	return Standing{Robot: m.game.Robot(seat), ID: seat + 1, Fault: m.seats[seat].fault}
}

// Won reports whether a seat has the highest score, alone or shared. A score of 0 never wins.
func (r Result) Won(seat int) bool {
	score := r.Robots[seat].Score
	return score > 0 && !slices.ContainsFunc(r.Robots, func(other Standing) bool { return other.Score > score })
}

// Cause is one word for why the robot died, or "" if it is alive.
func (s Standing) Cause() string {
	if s.Death == courier.Quit && s.Fault != nil {
		return string(s.Fault.Cause)
	}
	return string(s.Death)
}

// Fate says in a few words what became of the robot. A fault's detail may hold the robot's own text.
func (s Standing) Fate() string {
	switch {
	case s.Fault != nil:
		return s.Fault.Error()
	case s.Alive():
		return "alive"
	case s.Death == courier.Overbid && s.Money == 0:
		return "ran out of money"
	case s.Death == courier.Overbid:
		return "bid more than it had"
	case s.Death == courier.Malformed:
		return "bid 0, or gave no valid command"
	}
	return string(s.Death)
}
