package hunt

import (
	"math/bits"

	"github.com/robotalk/robotalk/runtime"
)

// target is the square that a robot sees.
func (t *Table) target(s *seat) Square {
	w := &t.ways[s.Facing%4]
	return s.Ahead(s.Facing, w.sign*t.scan(s.at[s.Facing&1], w, ^uint64(0), MaxSide))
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
	backward := squares >> (bits.UintSize - 1) // all ones, or 0
	heading := (s.Facing ^ runtime.Direction(backward&2)) % 4
	squares = squares ^ backward - backward
	w, from := &t.ways[heading], s.at[heading&1]
	var offset int
	if marks := t.lane(from).solid & w.ahead[from%laneBits]; marks != 0 {
		offset = w.first(marks) - int(from%laneBits)
	} else {
		offset = t.scan(from, w, 0, squares)
	}
	spare := offset*w.sign - 1 - squares
	squares += spare & (spare >> (bits.UintSize - 1)) // min would compile to a branch, and a hard one to predict
	t.flipSolid(&s.at, occupied)
	s.Row += squares * w.Row
	s.Column += squares * w.Column
	s.at[alongColumn] += uint32(squares) * w.step[alongColumn]
	s.at[alongRow] += uint32(squares) * w.step[alongRow]
	t.flipSolid(&s.at, occupied)
}

func (t *Table) take(s *seat, item runtime.Thing) {
	t.remove(&s.at, item)
	s.Holding[item]++
	s.held |= 1 << item
}

func (t *Table) drop(s *seat, item runtime.Thing) {
	if !s.held.Has(item) {
		return
	}
	t.add(&s.at, item)
	if s.Holding[item]--; s.Holding[item] == 0 {
		s.held &^= 1 << item
	}
}

func (t *Table) zap(s *seat) {
	if !s.held.Has(runtime.ZapGun) {
		return
	}
	target := t.target(s)
	at := t.place(target)
	if thing := shows[*t.cell(at[alongRow])]; thing.IsItem() {
		t.remove(&at, thing)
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
	t.flipSolid(&victim.at, occupied)
}

func (t *Table) finish(s *seat) {
	t.stop(s, Finished)
	if s.Square != s.Home {
		return
	}
	for item, count := range t.lying(s.Square) {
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
