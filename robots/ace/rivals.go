package ace

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	dozingAfter = 12 // turns without moving
	crowdRadius = 3
)

// rival is another robot, and how it has behaved.
type rival struct {
	delivery.Player
	still int  // turns since it last moved
	tame  bool // since then it has passed up a chance to drown this robot
}

func (r rival) dozing() bool { return r.still >= dozingAfter }

// watchRivals updates the list of rivals. The robot began the last turn at from.
func (s *situation) watchRivals(from delivery.Point) {
	before := s.rivals
	s.rivals = make([]rival, 0, len(before))
	for player := range s.world.Players() {
		if player.ID == s.ID {
			continue
		}
		now := rival{Player: player}
		if i := slices.IndexFunc(before, func(r rival) bool { return r.ID == player.ID }); i >= 0 && before[i].At == now.At {
			way, beside := now.At.Toward(from)
			hadChance := beside && s.Map.At(from.Step(way)) == delivery.Water
			now.still, now.tame = before[i].still+1, before[i].tame || hadChance && before[i].dozing()
		}
		s.rivals = append(s.rivals, now)
	}
}

// rivalOn returns a rival that stands at p, if there is one.
func (s *situation) rivalOn(p delivery.Point) (rival, bool) {
	for _, r := range s.rivals {
		if r.At == p {
			return r, true
		}
	}
	return rival{}, false
}

func (s *situation) occupied(p delivery.Point) bool {
	_, ok := s.rivalOn(p)
	return ok
}

// menace is the fewest steps that a rival needs to get to where it could push a robot at p into water.
// A rival at p itself does not count, since it would have been pushed on.
func (s *situation) menace(p delivery.Point) int {
	steps := 2 * delivery.MaxSide
	for _, way := range delivery.Directions() {
		behind := p.Step(way.Opposite())
		if s.Map.At(p.Step(way)) != delivery.Water || !s.Map.At(behind).Walkable() {
			continue
		}
		for _, r := range s.rivals {
			if r.At != p && !r.tame && (r.At == behind || !r.dozing()) {
				steps = min(steps, r.At.Manhattan(behind))
			}
		}
	}
	return steps
}

// crowded reports whether several rivals are near p. One can then push another, and so reach further than it could alone.
func (s *situation) crowded(p delivery.Point) bool {
	near := 0
	for _, r := range s.rivals {
		if !r.dozing() && r.At.Manhattan(p) <= crowdRadius {
			near++
		}
	}
	return near > 1
}

// jammed reports whether a move from p would meet a wall, at once or beyond a row of rivals, so that nobody moves.
func (s *situation) jammed(p delivery.Point, way delivery.Direction) bool {
	p = p.Step(way)
	for s.occupied(p) && s.Map.At(p) != delivery.Wall {
		p = p.Step(way)
	}
	return s.Map.At(p) == delivery.Wall
}
