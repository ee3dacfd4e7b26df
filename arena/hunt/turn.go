package hunt

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func (t *Table) playOut() {
	for t.current != nil {
		t.playUntilFault()
	}
}

// playUntilFault takes turns until the match ends or a robot panics.
func (t *Table) playUntilFault() {
	defer func() {
		if failure := recover(); failure != nil {
			s := t.current
			s.Fault = fault.From(failure)
			t.sense(s, &s.LastSenses)
			t.stop(s, Faulted)
			t.current = s.next
		}
	}()
	// A running robot has acted once in every round so far, so its actions count the rounds.
	for s := t.current; s != nil && s.Actions < t.settings.Rounds; s = s.next {
		t.current = s
		t.sense(s, &s.senses)
		t.act(s, s.robot.Next(&s.senses))
	}
	t.current = nil
}

func (t *Table) sense(s *seat, senses *runtime.Senses) {
	distance, target := t.look(s)
	*senses = runtime.Senses{
		Row: s.Row, Column: s.Column, Heading: s.Facing, Held: s.held,
		Distance: distance, Seen: shows[t.cells[t.place(target)[alongRow]]], Smelled: t.smell(s.at),
	}
}

func (t *Table) look(s *seat) (distance int, target Square) {
	distance = t.reach(s.at, s.Facing, ^uint64(0), MaxSide)
	return distance, s.Ahead(s.Facing, distance)
}

func (t *Table) act(s *seat, action runtime.Action) {
	thing := runtime.Thing(action.Arg)
	switch arg := uint32(action.Arg); {
	case action.Kind == runtime.KindMove:
		t.move(s, int(action.Arg))
	case action.Kind == runtime.KindTurn && arg <= uint32(runtime.Around):
		s.Facing = turned[arg][s.Facing%4]
	case action.Kind == runtime.KindTake && arg <= uint32(runtime.Enemy):
		if thing.IsItem() && t.has(s.at, thing) {
			t.take(s, thing)
		}
	case action.Kind == runtime.KindDrop && arg <= uint32(runtime.Enemy):
		t.drop(s, thing)
	case action.Kind == runtime.KindZap:
		t.zap(s)
	case action.Kind == runtime.KindFinish:
		t.finish(s)
		return
	default:
		panic(&fault.Fault{Cause: fault.Nonsense, Detail: fmt.Sprintf("%q is not an action", action)})
	}
	s.Actions++
}

// turned maps a way to turn, and a heading, to the new heading.
var turned = [...][4]runtime.Direction{
	runtime.North:  {runtime.North, runtime.North, runtime.North, runtime.North},
	runtime.East:   {runtime.East, runtime.East, runtime.East, runtime.East},
	runtime.South:  {runtime.South, runtime.South, runtime.South, runtime.South},
	runtime.West:   {runtime.West, runtime.West, runtime.West, runtime.West},
	runtime.Left:   {runtime.West, runtime.North, runtime.East, runtime.South},
	runtime.Right:  {runtime.East, runtime.South, runtime.West, runtime.North},
	runtime.Around: {runtime.South, runtime.West, runtime.North, runtime.East},
}

func (t *Table) move(s *seat, squares int) {
	heading := s.Facing
	if squares < 0 {
		heading, squares = turned[runtime.Around][heading], -max(squares, -MaxSide)
	}
	squares = min(squares, t.reach(s.at, heading, 0, squares)-1)
	t.flipSolid(s.at, occupied)
	s.Square = s.Ahead(heading, squares)
	s.at = t.place(s.Square)
	t.flipSolid(s.at, occupied)
}

func (t *Table) take(s *seat, item runtime.Thing) {
	t.remove(s.at, item)
	s.Holding[item]++
	s.held |= 1 << item
}

func (t *Table) drop(s *seat, item runtime.Thing) {
	if !s.held.Has(item) {
		return
	}
	t.add(s.at, item)
	if s.Holding[item]--; s.Holding[item] == 0 {
		s.held &^= 1 << item
	}
}

func (t *Table) zap(s *seat) {
	if !s.held.Has(runtime.ZapGun) {
		return
	}
	_, target := t.look(s)
	at := t.place(target)
	if thing := shows[t.cells[at[alongRow]]]; thing.IsItem() {
		t.remove(at, thing)
	} else if thing == runtime.Enemy {
		t.hit(t.standingOn(target), s)
	}
}

func (t *Table) standingOn(square Square) *seat {
	for i := range t.seated {
		if s := &t.seats[i]; s.Square == square && s.Status != Destroyed {
			return s
		}
	}
	return nil
}

func (t *Table) hit(victim, shooter *seat) {
	damage := 2
	if victim.held.Has(runtime.Armor) {
		damage = 1
	}
	if victim.HP = max(0, victim.HP-damage); victim.HP > 0 {
		return
	}
	if victim.Status == Running {
		t.leaveRing(victim)
	}
	victim.Status, victim.DestroyedIn, victim.DestroyedBy = Destroyed, shooter.Actions+1, shooter.number
	victim.Lost, victim.Holding, victim.held = victim.Holding.Total(), Items{}, 0
	t.flipSolid(victim.at, occupied)
}

func (t *Table) finish(s *seat) {
	t.stop(s, Finished)
	if s.Square != s.Home {
		return
	}
	for item, count := range t.lying(s.at) {
		for range count {
			t.take(s, runtime.Thing(item))
		}
	}
	s.Banked, s.Score = true, s.Holding.Total()
}

func (t *Table) stop(s *seat, status Status) {
	s.Status, s.StoppedIn = status, s.Actions+1
	t.leaveRing(s)
}

// leaveRing ends a robot's turns. It keeps its link to the robot after it, if there is one.
func (t *Table) leaveRing(s *seat) {
	before := s
	for before.next != s {
		before = before.next
	}
	if before.next = s.next; before == s {
		s.next = nil
	}
}
