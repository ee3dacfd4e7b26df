package lint

import (
	"math"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// world is one way that a robot's senses and variables may be, settled only as far as it has been asked.
// Its answers never contradict each other, and another steps through all the ways to give them.
type world struct {
	facts   []fact
	choices []choice // replayed in each round
	asked   int
}

// subject is the text of an expression, or of two whose difference is meant.
type subject struct{ left, right string }

// fact is the range that a subject's value is known to be in.
type fact struct {
	subject
	low, high  int64
	branchedOn bool
}

type choice struct{ taken, options int }

// another starts a world that has not been tried, and reports whether there is one.
func (w *world) another() bool {
	w.facts, w.asked = w.facts[:0], 0
	for ; len(w.choices) > 0; w.choices = w.choices[:len(w.choices)-1] {
		last := &w.choices[len(w.choices)-1]
		if last.taken++; last.taken < last.options {
			return true
		}
	}
	return false
}

func (w *world) choose(options int) int {
	if w.asked == len(w.choices) {
		w.choices = append(w.choices, choice{options: options})
	}
	w.asked++
	return w.choices[w.asked-1].taken
}

func (w *world) within(about subject, low, high int64) *fact {
	for i := range w.facts {
		if w.facts[i].subject == about {
			return &w.facts[i]
		}
	}
	w.facts = append(w.facts, fact{subject: about, low: low, high: high})
	return &w.facts[len(w.facts)-1]
}

// fact returns what is known of a number.
func (w *world) fact(about subject, positive bool) *fact {
	if positive {
		return w.within(about, 1, math.MaxInt32)
	}
	return w.within(about, math.MinInt32, math.MaxInt32)
}

// compare settles whether a subject is below, at or above value, and returns -1, 0 or 1.
func (w *world) compare(f *fact, value int64) int64 {
	sides := make([]int64, 0, 3)
	if f.low < value {
		sides = append(sides, -1)
	}
	if f.low <= value && value <= f.high {
		sides = append(sides, 0)
	}
	if value < f.high {
		sides = append(sides, 1)
	}
	side := sides[w.choose(len(sides))]
	if side <= 0 {
		f.high = min(f.high, value+side)
	}
	if side >= 0 {
		f.low = max(f.low, value+side)
	}
	return side
}

func (w *world) senses(sense syntax.Sense, thing syntax.Thing) bool {
	if sense == syntax.Seeing {
		return w.compare(w.within(subject{left: "seeing"}, 0, int64(syntax.Enemy)), int64(thing)) == 0
	}
	return w.compare(w.within(subject{sense.String(), thing.String()}, 0, 1), 1) == 0
}

func (w *world) faces(direction syntax.Direction) bool {
	return w.compare(w.within(subject{left: "facing"}, 0, int64(syntax.West)), int64(direction)) == 0
}
