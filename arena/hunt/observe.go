package hunt

import (
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Observer follows a match. While it is called it may ask the Table how things stand.
type Observer interface {
	// Begin is called once the board is laid and the robots stand at home.
	Begin(*Table)
	// Turn is called after each turn has had its effect. The Turn is reused.
	Turn(*Table, *Turn)
}

// Turn is what one robot did with one turn, and what came of it.
type Turn struct {
	Round  int
	Seat   int            // from 0
	Robot  runtime.Robot  // paused at this action, so an Inspector can be asked for its stack
	Senses runtime.Senses // what it sensed
	Action runtime.Action // what it asked for; KindFault, with the line, if it faulted
	Fault  *fault.Fault
	Before Player
	After  Player
	Target Square // where it took, dropped or zapped, or the square that cut its move short
	Victim int    // the seat of the robot that it zapped or that blocked it, or -1
	Worked bool   // the action did all that was asked: no move cut short, nothing missing, no wall zapped
}

// onlooker stands between the rules and a robot, so that the rules' loop needs no test for an observer.
// Each turn is reported just before the next begins.
type onlooker struct {
	table *Table
	seat  *seat
	robot runtime.Robot
	turn  *Turn
}

func (t *Table) playObserved() {
	t.Observer.Begin(t)
	var turn Turn
	for i := range t.seated {
		s := &t.seats[i]
		s.robot = &onlooker{table: t, seat: s, robot: s.robot, turn: &turn}
	}
	t.playOut()
	t.report(&turn)
}

func (o *onlooker) Next(senses *runtime.Senses) runtime.Action {
	t, s := o.table, o.seat
	t.report(o.turn)
	*o.turn = Turn{Round: s.Actions + 1, Seat: s.number, Robot: o.robot, Senses: *senses, Before: t.Player(s.number), Victim: -1}
	o.turn.Action = o.robot.Next(senses)
	if o.turn.Action.Kind == runtime.KindZap {
		t.aim(o.turn, t.target(s))
	}
	return o.turn.Action
}

func (t *Table) aim(turn *Turn, target Square) {
	turn.Target = target
	if victim := t.standingOn(target); victim != nil {
		turn.Victim = victim.number
	}
}

func (t *Table) report(turn *Turn) {
	if turn.Round == 0 {
		return
	}
	turn.After = t.Player(turn.Seat)
	if turn.Fault = turn.After.Fault; turn.Fault != nil {
		turn.Action = runtime.Action{Kind: runtime.KindFault, Line: int32(turn.Fault.Line)}
	}
	switch turn.Action.Kind {
	case runtime.KindMove:
		asked := int(turn.Action.Arg)
		turn.Worked = turn.After.Square == turn.Before.Ahead(turn.Before.Facing, asked)
		if !turn.Worked {
			t.aim(turn, turn.After.Ahead(turn.Before.Facing, max(-1, min(asked, 1))))
		}
	case runtime.KindTake, runtime.KindDrop:
		turn.Target, turn.Worked = turn.After.Square, turn.After.Holding != turn.Before.Holding
	case runtime.KindZap:
		turn.Worked = turn.Senses.Holding(runtime.ZapGun) && !turn.Senses.Seeing(runtime.Wall)
		if !turn.Worked {
			turn.Victim = -1
		}
	default:
		turn.Worked = turn.Fault == nil
	}
	t.Observer.Turn(t, turn)
}

// Observers tells each of its observers in order.
type Observers []Observer

// Begin calls each Begin.
func (all Observers) Begin(table *Table) {
	for _, observer := range all {
		observer.Begin(table)
	}
}

// Turn calls each Turn.
func (all Observers) Turn(table *Table, turn *Turn) {
	for _, observer := range all {
		observer.Turn(table, turn)
	}
}
