package match

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// ledger is what one robot can tell about itself from its commands and the replies.
type ledger struct {
	delivery.View
	score   int64
	moving  bool // the last command was a move, in the direction of heading
	heading delivery.Direction
}

func (l *ledger) give(command delivery.Command) {
	if cost := max(command.Bid, -command.Bid); cost > 0 && cost <= l.Money {
		l.Money -= cost
	}
	l.moving, l.heading = command.Verb == delivery.VerbMove, command.Direction
}

// follow applies the robot's own events. Some servers report a push's move before its drop,
// so a laden robot that is moved with no drop before is taken to owe one to the square that it left.
func (l *ledger) follow(events []delivery.Event) {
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

func (l *ledger) pick(id int) {
	picked := delivery.Package{ID: id} // another server may let a robot take what it was never shown
	if i := find(l.Here, id); i >= 0 {
		picked = l.Here[i]
	}
	l.Load = append(l.Load, picked)
}

func (l *ledger) drop(id int, at delivery.Point) {
	i := find(l.Load, id)
	if i < 0 {
		return
	}
	if l.Load[i].Dest == at {
		l.score += int64(l.Load[i].Weight)
	}
	l.Load = slices.Delete(l.Load, i, i+1)
}

func find(packages []delivery.Package, id int) int {
	return slices.IndexFunc(packages, func(p delivery.Package) bool { return p.ID == id })
}
