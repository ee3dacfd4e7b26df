package dillard

import "github.com/robotalk/robotalk/runtime/delivery"

const (
	shoveBid      = 2
	deathbotBid   = 20
	escapePercent = 3 // of its money

	rutTurns  = 10 // this many turns ...
	rutRadius = 2  // ... within this many squares is being stuck

	evasionTurns = 4 // one step would not part two robots that shove each other off a pile
)

// shove moves, and bids a little more if that means pushing a robot.
func (r *robot) shove(way delivery.Direction) delivery.Command {
	if r.rivalAt(r.At.Step(way)) {
		return delivery.Move(way).WithBid(shoveBid)
	}
	return delivery.Move(way)
}

// deathbot pushes a robot into water, alone or at the end of a row of them.
func (r *robot) deathbot() (delivery.Command, bool) {
	for _, way := range delivery.Directions() {
		for p := r.At.Step(way); r.rivalAt(p); p = p.Step(way) {
			if r.Map.At(p.Step(way)) == delivery.Water {
				return delivery.Move(way).WithBid(deathbotBid), true
			}
		}
	}
	return delivery.Command{}, false
}

// escape pushes back a robot that could push this one into water.
func (r *robot) escape() (delivery.Command, bool) {
	for _, way := range delivery.Directions() {
		if r.rivalAt(r.At.Step(way)) && r.Map.At(r.At.Step(way.Opposite())) == delivery.Water {
			return delivery.Move(way).WithBid(int(int64(r.Money) * escapePercent / 100)), true
		}
	}
	return delivery.Command{}, false
}

// evade takes a few random steps, though not into water or a wall, when the robot seems stuck.
func (r *robot) evade() (delivery.Command, bool) {
	if r.rut.turns >= rutTurns {
		r.rut.randomSteps = evasionTurns
	}
	if r.rut.randomSteps == 0 {
		return delivery.Command{}, false
	}
	r.rut = rut{centre: r.At, randomSteps: r.rut.randomSteps - 1}
	ways := delivery.Directions()
	for _, i := range r.random.Perm(len(ways)) {
		if way := ways[i]; r.Map.At(r.At.Step(way)).Walkable() {
			return r.shove(way), true
		}
	}
	return delivery.Command{}, false
}

func (r *robot) rivalAt(p delivery.Point) bool {
	_, ok := r.world.RivalAt(p)
	return ok
}

// rut counts the turns that the robot has spent in about the same place.
type rut struct {
	centre      delivery.Point
	turns       int
	randomSteps int // still to take
}

func (r *rut) stand(at delivery.Point) {
	if r.centre == (delivery.Point{}) || at.Manhattan(r.centre) > rutRadius {
		r.centre, r.turns = at, 0
	} else {
		r.turns++
	}
}
