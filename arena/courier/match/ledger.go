package match

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Ledger is what one robot can tell about itself from its commands and the replies. Its View is the one to show the robot.
type Ledger struct {
	delivery.View
	Score   int64
	moving  bool // the last command was a move, in the direction of heading
	heading delivery.Direction
}

// NewLedger returns the ledger of a robot that has just been welcomed.
func NewLedger(w Welcome) Ledger {
	l := Ledger{View: delivery.View{Map: w.Map, ID: w.ID, Capacity: w.Capacity, Money: w.Money}}
	l.Follow(w.Events)
	return l
}

// Begin starts a turn with the packages on the robot's square, which must stay valid until Follow.
func (l *Ledger) Begin(here []delivery.Package) { l.Turn, l.Here = l.Turn+1, here }

// Give notes the robot's command, and pays its bid.
func (l *Ledger) Give(command delivery.Command) {
	if cost := max(command.Bid, -command.Bid); cost > 0 && cost <= l.Money {
		l.Money -= cost
	}
	l.moving, l.heading = command.Verb == delivery.VerbMove, command.Direction
}

// Follow keeps a copy of a reply, and applies the robot's own events.
// Some servers report a push's move before its drop,
// so a laden robot that is moved with no drop before is taken to owe one to the square that it left.
func (l *Ledger) Follow(events []delivery.Event) {
	l.Events = append(l.Events[:0], events...)
	var owedAt delivery.Point
	dropped := false
	for i := range events {
		event := &events[i]
		if event.Robot != l.ID {
			continue
		}
		switch event.Kind {
		case delivery.Appeared:
			l.At = event.At
		case delivery.Moved:
			if byChoice := l.moving && event.Direction == l.heading; !byChoice && !dropped {
				owedAt = l.At
			}
			l.At, l.moving, dropped = l.At.Step(event.Direction), false, false
		case delivery.Picked:
			l.pick(event.Package)
		case delivery.Dropped:
			if dropped = owedAt == (delivery.Point{}); dropped {
				owedAt = l.At
			}
			l.drop(event.Package, owedAt)
			owedAt = delivery.Point{}
		case delivery.Idled:
		}
	}
}

func (l *Ledger) pick(id int) {
	picked := delivery.Package{ID: id} // another server may let a robot take what it was never shown
	if i := find(l.Here, id); i >= 0 {
		picked = l.Here[i]
	}
	l.Load = append(l.Load, picked)
}

func (l *Ledger) drop(id int, at delivery.Point) {
	i := find(l.Load, id)
	if i < 0 {
		return
	}
	if l.Load[i].Dest == at {
		l.Score += int64(l.Load[i].Weight)
	}
	l.Load = slices.Delete(l.Load, i, i+1)
}

func find(packages []delivery.Package, id int) int {
	return slices.IndexFunc(packages, func(p delivery.Package) bool { return p.ID == id })
}
