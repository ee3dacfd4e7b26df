package hunt

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func (t *Table) playOut() {
	for next := &t.seats[0]; next != nil; {
		next = t.playUntilFault(next)
	}
}

// playUntilFault takes turns until the match ends or a robot panics. It returns whose turn is next, if anyone's.
func (t *Table) playUntilFault(first *seat) (next *seat) {
	defer func() {
		if failure := recover(); failure != nil {
			s := &t.seats[t.current]
			s.Fault = fault.From(failure)
			s.LastSenses = s.senses
			t.stop(s, Faulted)
			next = s.next
		}
	}()
	t.takeTurns(first)
	return nil
}

// takeTurns is the loop in which a match spends its time. It is written out in one piece, since calls cost a tenth.
func (t *Table) takeTurns(s *seat) {
	// A running robot has acted once in every round so far, so its actions count the rounds.
	for ; s != nil && s.Actions < t.settings.Rounds; s = s.next {
		t.current = s.number
		senses, heading, cell := &s.senses, s.Facing%4, s.at[alongRow]
		senses.Row, senses.Column, senses.Heading, senses.Held = s.Row, s.Column, heading, s.held
		if s.smells {
			around := t.threeCells(cell-1-t.strides[alongRow]) | t.threeCells(cell-1+t.strides[alongRow]) |
				t.threeCells(cell-1)&^(occupied<<8)
			senses.Smelled = runtime.Things(around|around>>8|around>>16) & thingBits
		}
		w, from := &t.ways[heading], s.at[heading&1]
		var offset int
		if marks := (t.lane(from).items | t.lane(from).solid) & w.ahead[from%laneBits]; marks != 0 {
			offset = w.first(marks) - int(from%laneBits)
		} else {
			offset = t.scan(from, w, ^uint64(0), MaxSide)
		}
		senses.Seen, senses.Distance = shows[*t.cell(cell + uint32(offset)*w.across)], offset*w.sign

		var action runtime.Action
		switch s.number { // a call of its own for each seat lets the processor predict where it leads
		case 0:
			action = s.robot.Next(senses)
		case 1:
			action = s.robot.Next(senses)
		case 2:
			action = s.robot.Next(senses)
		default:
			action = s.robot.Next(senses)
		}

		thing := runtime.Thing(action.Arg)
		switch arg := uint32(action.Arg); {
		case action.Kind == runtime.KindTurn && arg <= uint32(runtime.Around):
			s.Facing = turned[arg][s.Facing%4]
		case action.Kind == runtime.KindMove:
			t.move(s, int(action.Arg))
		case action.Kind == runtime.KindTake && arg <= uint32(runtime.Enemy):
			if thing.IsItem() && t.has(&s.at, thing) {
				t.take(s, thing)
			}
		case action.Kind == runtime.KindDrop && arg <= uint32(runtime.Enemy):
			t.drop(s, thing)
		case action.Kind == runtime.KindZap:
			t.zap(s)
		case action.Kind == runtime.KindFinish:
			t.finish(s)
			continue
		default:
			refuse(action)
		}
		s.Actions++
	}
}

func refuse(action runtime.Action) {
	panic(&fault.Fault{Cause: fault.Nonsense, Detail: fmt.Sprintf("%q is not an action", action)})
}
