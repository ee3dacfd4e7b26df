// Package strategist is the strongest stock Hunt robot, and an example of how to write one in Go.
//
// Hunt is a race, and a move costs one turn however far it goes. An item in sight is therefore two turns away,
// and matches are won by wasting the fewest turns on looking. Each turn the robot adds what it senses to its chart
// (chart.go), its clues from smell (clues.go) and its guess at who may be shooting at it (danger.go).
// Then it does the first of these that applies:
//
//  1. Go home if the round limit is near (homing.go).
//  2. Take the item underfoot, or move to the one in sight (collect.go).
//  3. Early on, stand in the way of a robot that walks along a side wall (ambush.go).
//  4. Go home if what is left is not worth the risk of losing the haul.
//  5. Start the plan of three turns or moves that should bring most items into sight (search.go),
//     by the odds that the chart and the clues give for each square nearby (window.go, rivals.go).
//  6. With nothing left nearby, travel to the nearest square that may still hold something (travel.go, route.go).
//  7. Go home.
//
// A robot cannot feel a hit, and a kill wins no items, so it mostly steps out of the line of any robot that it sees.
// It shoots one that bars its only way or sits on its home, and one that is not shooting back while so much is left
// that one rival fewer is worth the turns.
//
// It keeps its own state between calls to Next, which is the fastest way to write a robot; [runtime.Script] is the
// easiest. It makes no random choices, and so needs no seed.
package strategist

import "github.com/robotalk/robotalk/runtime"

// New returns a strategist for one match.
func New() runtime.Robot { return new(robot) }

type robot struct {
	senses runtime.Senses
	at     square
	bound  square // where the last action should have left it
	home   square

	chart  chart
	clues  clues
	danger danger
	search search

	haul     int // about how many items it holds
	takes    int // how many of its last actions in a row were takes
	journey  journey
	homeward homeward
	lurking  bool // its last action stepped up to a robot, to stand in its way
}

// Next is all that the arena asks of a robot: one action for one turn's senses.
func (r *robot) Next(senses *runtime.Senses) runtime.Action {
	r.senses, r.at = *senses, position(senses)
	if r.chart.turn == 0 {
		r.home, r.bound = r.at, r.at
		r.chart.begin(r.home)
		r.danger.company = r.home != square{1, 1} // someone has the first seat
	}
	r.chart.record(senses)
	r.clues.record(&r.chart, senses)
	r.danger.record(senses)

	action := r.decide()

	r.bound = r.at
	if action.Kind == runtime.KindMove {
		r.bound = r.at.ahead(senses.Heading, int(action.Arg))
	}
	if r.takes++; action.Kind != runtime.KindTake {
		r.takes = 0
	}
	return action
}

func (r *robot) decide() runtime.Action {
	if r.at != r.bound {
		r.journey.abandon()
		if r.at.towards(r.bound) != r.senses.Heading && !r.chart.explainBump(&r.senses) {
			return runtime.Turn(opposite(r.senses.Heading)) // it has backed into something, and had better see what
		}
	}
	if r.timeIsShort() {
		return r.goHome()
	}
	if r.lurking {
		return r.lurk()
	}
	if action, ok := r.grab(); ok {
		r.journey.abandon()
		return action
	}
	if !r.homeward.begun {
		if action, ok := r.seek(); ok {
			return action
		}
	}
	return r.goHome()
}

func (r *robot) armed() bool { return r.senses.Holding(runtime.ZapGun) }
