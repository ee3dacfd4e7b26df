package delivery

import "slices"

// reply is one turn's events, placed on the map.
type reply struct {
	events []placedEvent
	// dropsLate is set once the server has been caught printing a pushed robot's move before its drop.
	dropsLate bool
}

type placedEvent struct {
	Event
	from Point // where the robot was just before; the zero Point if that was never said
}

// follow moves the robots, and then the packages: where one fell can depend on how the other robots moved.
func (w *World) follow(events []Event) {
	w.reply.events = w.reply.events[:0]
	for _, e := range events {
		placed := placedEvent{Event: e}
		if e.Kind == Appeared {
			w.place(e.Robot, e.At)
			placed.from = e.At
		} else if player := w.find(e.Robot); player != nil {
			placed.from, player.heard = player.At, w.turn
			if e.Kind == Moved {
				player.At = player.At.Step(e.Direction)
			}
		}
		w.reply.events = append(w.reply.events, placed)
	}
	for i, e := range w.reply.events {
		switch e.Kind {
		case Picked:
			w.ledger.move(w.ledger.index(e.Package), Carried, spot{robot: e.Robot})
		case Dropped:
			w.drop(i)
		default:
		}
	}
}

// drop follows the drop that is event i.
func (w *World) drop(i int) {
	e := w.reply.events[i]
	index := w.ledger.index(e.Package)
	parcel := w.ledger.records[index].Parcel
	if parcel.State == Carried && parcel.Carrier != e.Robot {
		return // a robot listed earlier has picked it up since
	}
	if e.from == (Point{}) {
		w.ledger.move(index, Lost, spot{})
		return
	}
	at, pushed := w.whereDropped(i)
	state := Lying
	switch {
	case parcel.Dest == at:
		state = Delivered
		w.find(e.Robot).Score += parcel.Weight
	case !parcel.Seen() && !pushed:
		state = Unsure
	}
	w.ledger.move(index, state, spot{at: at})
}

// whereDropped finds the square of the drop that is event i, and whether a push may have caused it.
// "E D 7" has two readings: the robot moved and was then pushed, or it was pushed east and the server prints drops late.
// The other robots' moves mostly rule one out. If not, the server's habit decides.
func (w *World) whereDropped(i int) (at Point, pushed bool) {
	at, pushed = w.reply.events[i].from, w.pushFollows(i)
	if move, ok := w.reply.moveBeside(i, -1); ok && w.reply.followed(move) {
		w.reply.dropsLate = w.reply.dropsLate || !pushed
		if w.reply.dropsLate {
			return move.from, true
		}
	}
	return at, pushed
}

// pushFollows reports whether the drop that is event i can be the start of a push, blocked or not.
func (w *World) pushFollows(i int) bool {
	e := w.reply.events[i]
	if move, ok := w.reply.moveBeside(i, +1); ok && w.reply.followed(move) {
		return true
	}
	if w.terrain.At(e.from) == Water {
		return false
	}
	for _, way := range Directions() {
		if !w.pusherBehind(e.Robot, e.from, way.Opposite()) {
			continue
		}
		end := e.from.Step(way)
		for w.otherStood(e.Robot, end) && w.terrain.At(end) != Wall {
			end = end.Step(way)
		}
		if w.terrain.At(end) == Wall {
			return true
		}
	}
	return false
}

// pusherBehind reports whether a row of robots that starts next to p holds one that may have pushed in vain.
func (w *World) pusherBehind(robot int, p Point, back Direction) bool {
	for p = p.Step(back); w.otherStood(robot, p) && w.terrain.At(p) != Wall; p = p.Step(back) {
		for i, e := range w.reply.events {
			first := i == 0 || w.reply.events[i-1].Robot != e.Robot
			// Such a robot is where it began the turn, and nothing has happened to it but later pushes.
			if first && e.Robot != robot && e.from == p && e.Kind != Picked && (e.Kind != Moved || w.reply.followed(e)) {
				return true
			}
		}
	}
	return false
}

// otherStood reports whether any robot but this one was at p at some time in the turn.
func (w *World) otherStood(robot int, p Point) bool {
	return slices.ContainsFunc(w.players, func(other Player) bool { return other.ID != robot && other.At == p }) ||
		slices.ContainsFunc(w.reply.events, func(e placedEvent) bool { return e.Robot != robot && e.from == p })
}

// moveBeside returns the event just before (-1) or after (+1) event i, if that is a move of the same robot.
func (r *reply) moveBeside(i, offset int) (placedEvent, bool) {
	if i+offset < 0 || i+offset >= len(r.events) {
		return placedEvent{}, false
	}
	e := r.events[i+offset]
	return e, e.Kind == Moved && e.Robot == r.events[i].Robot
}

// followed reports whether another robot stepped the same way into the square that this move left, as a pusher does.
func (r *reply) followed(move placedEvent) bool {
	return slices.ContainsFunc(r.events, func(e placedEvent) bool {
		return e.Kind == Moved && e.Robot != move.Robot && e.Direction == move.Direction && e.from.Step(e.Direction) == move.from
	})
}
