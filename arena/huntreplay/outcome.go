package huntreplay

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Outcome is an action and what came of it. It is put into words once, here, for the page and the terminal alike.
type Outcome struct {
	Action string `json:"action"`           // such as "take FUEL"; just "move" for any move
	Text   string `json:"text,omitempty"`   // what came of it, unless that goes without saying
	Failed bool   `json:"failed,omitempty"` // it did not do all that was asked
	Mark   Mark   `json:"mark,omitempty"`
	Victim int    `json:"victim,omitempty"` // the seat, from 1, of the robot that it harmed
}

// Mark is a kind of turn that the timeline points out.
type Mark string

// The marks.
const (
	MarkZap   Mark = "zap" // at a wall or an item
	MarkHit   Mark = "hit"
	MarkDeath Mark = "death"
	MarkFault Mark = "fault"
	MarkHome  Mark = "goal"
	MarkTheft Mark = "theft"
)

const maxFaultRunes = 500

// narrator words the turns of one match.
type narrator struct {
	names   []string
	players []hunt.Player // as the turn left them
}

func (n narrator) outcome(turn *hunt.Turn) Outcome {
	outcome := Outcome{Action: "move", Failed: !turn.Worked}
	if turn.Action.Kind != runtime.KindMove {
		outcome.Action = turn.Action.String()
	}
	switch turn.Action.Kind {
	case runtime.KindMove:
		n.move(turn, &outcome)
	case runtime.KindTake:
		n.take(turn, &outcome)
	case runtime.KindDrop:
		n.drop(turn, &outcome)
	case runtime.KindZap:
		n.zap(turn, &outcome)
	case runtime.KindFinish:
		n.finish(turn, &outcome)
	case runtime.KindFault:
		outcome.Text, outcome.Mark = describeFault(turn.Fault), MarkFault
	}
	return outcome
}

func (n narrator) move(turn *hunt.Turn, outcome *Outcome) {
	rows, columns := turn.After.Row-turn.Before.Row, turn.After.Column-turn.Before.Column
	moved, obstacle := max(rows, -rows, columns, -columns), "a wall"
	if turn.Victim >= 0 {
		obstacle = n.names[turn.Victim]
	}
	switch {
	case turn.Action.Arg == 0:
		outcome.Text = "waited"
	case moved == 0:
		outcome.Text = "blocked by " + obstacle + ", and did not move"
	case !turn.Worked:
		outcome.Text = "blocked by " + obstacle + " after " + cli.Count(moved, "square", "squares")
	}
	if held := turn.After.Holding.Total(); moved > 0 && held > 0 && turn.After.Square == turn.After.Home {
		outcome.Text = strings.TrimSuffix("came home with "+cli.Count(held, "item", "items")+", "+outcome.Text, ", ")
		outcome.Mark = MarkHome
	}
}

func (n narrator) take(turn *hunt.Turn, outcome *Outcome) {
	thing := runtime.Thing(turn.Action.Arg)
	switch owner := n.ownerOf(turn.Target); {
	case !thing.IsItem():
		outcome.Text = "took nothing: only FUEL, ARMOR and a ZAP_GUN can be taken"
	case !turn.Worked:
		outcome.Text = "found nothing: no " + thing.String() + " lies on this square"
	case owner >= 0 && owner != turn.Seat:
		outcome.Text, outcome.Mark, outcome.Victim = "stole one "+thing.String()+" from the home of "+n.names[owner], MarkTheft, owner+1
	}
}

func (n narrator) drop(turn *hunt.Turn, outcome *Outcome) {
	switch owner := n.ownerOf(turn.Target); {
	case !turn.Worked:
		outcome.Text = "dropped nothing: it holds no " + runtime.Thing(turn.Action.Arg).String()
	case owner == turn.Seat:
		outcome.Text = "left it at home"
	case owner >= 0:
		outcome.Text = "left it at the home of " + n.names[owner]
	}
}

func (n narrator) zap(turn *hunt.Turn, outcome *Outcome) {
	switch {
	case !turn.Senses.Holding(runtime.ZapGun):
		outcome.Text = "nothing happened: it holds no ZAP_GUN"
	case !turn.Worked:
		outcome.Text, outcome.Mark = "hit a wall", MarkZap
	case turn.Victim < 0:
		outcome.Text, outcome.Mark = "destroyed one "+turn.Senses.Seen.String(), MarkZap
		if owner := n.ownerOf(turn.Target); owner >= 0 {
			outcome.Text, outcome.Victim = outcome.Text+" at the home of "+n.names[owner], owner+1
		}
	default:
		victim, name := &n.players[turn.Victim], n.names[turn.Victim]
		outcome.Text, outcome.Mark = "hit "+name+": "+cli.Count(victim.HP, "hit point", "hit points")+" left", MarkHit
		if victim.Status == hunt.Destroyed {
			outcome.Text, outcome.Mark = "destroyed "+name+", which held "+cli.Count(victim.Lost, "item", "items"), MarkDeath
		}
		if victim.Status == hunt.Destroyed && victim.Banked {
			outcome.Text = "destroyed " + name + ", whose score was already fixed"
		}
		outcome.Victim = turn.Victim + 1
	}
}

func (narrator) finish(turn *hunt.Turn, outcome *Outcome) {
	switch held := turn.After.Holding.Total(); {
	case turn.After.Banked:
		outcome.Text, outcome.Mark = fmt.Sprintf("at home, which fixes its score at %d", turn.After.Score), MarkHome
	case held > 0:
		outcome.Text, outcome.Failed = fmt.Sprintf("away from home, so the %d it holds will not score", held), true
	default:
		outcome.Text = "away from home"
	}
}

func describeFault(f *fault.Fault) string {
	switch f.Cause {
	case fault.Division:
		return "division by zero"
	case fault.Steps:
		return "out of steps, looping without acting"
	case fault.Depth:
		return "past the depth limit, with too many calls in progress"
	default:
		return fmt.Sprintf("%.*s", maxFaultRunes, f.Error())
	}
}

// ownerOf returns the seat whose home a square is, or -1.
func (n narrator) ownerOf(square hunt.Square) int {
	for seat := range n.players {
		if n.players[seat].Home == square {
			return seat
		}
	}
	return -1
}
