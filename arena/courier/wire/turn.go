package wire

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// AppendPackages appends the line that lists the packages on a robot's square.
func AppendPackages(out []byte, here []delivery.Package) []byte {
	for i, p := range here {
		if i > 0 {
			out = append(out, ' ')
		}
		out = appendNumbers(out, p.ID, p.Dest.X, p.Dest.Y, p.Weight)
	}
	return append(out, '\n')
}

// ParsePackages reads that line, reusing the space of here.
func ParsePackages(line []byte, here []delivery.Package) ([]delivery.Package, error) {
	w, here := words{rest: line}, here[:0]
	for w.more() {
		here = append(here, delivery.Package{
			ID:     w.integer("a package's id"),
			Dest:   delivery.Point{X: w.integer("a destination's x"), Y: w.integer("a destination's y")},
			Weight: w.integer("a weight"),
		})
	}
	return here, w.end()
}

// AppendReply appends the line that says what happened in a turn, or where everyone starts.
func AppendReply(out []byte, events []delivery.Event) []byte {
	for i, event := range events {
		if i == 0 {
			out = appendNumbers(append(out, '#'), event.Robot)
		} else if event.Robot != events[i-1].Robot {
			out = appendNumbers(append(out, " #"...), event.Robot)
		}
		switch event.Kind {
		case delivery.Moved:
			out = append(append(out, ' '), event.Direction.String()...)
		case delivery.Picked:
			out = appendNumbers(append(out, " P "...), event.Package)
		case delivery.Dropped:
			out = appendNumbers(append(out, " D "...), event.Package)
		case delivery.Appeared:
			out = appendNumbers(append(out, " X "...), event.At.X)
			out = appendNumbers(append(out, " Y "...), event.At.Y)
		case delivery.Idled:
		}
	}
	return append(out, '\n')
}

// ParseReply reads that line, reusing the space of events.
func ParseReply(line []byte, events []delivery.Event) ([]delivery.Event, error) {
	w, events := words{rest: line}, events[:0]
	for w.more() {
		robot := w.robot()
		if !w.more() || w.rest[0] == '#' {
			events = append(events, delivery.Event{Robot: robot, Kind: delivery.Idled})
		}
		for w.more() && w.rest[0] != '#' {
			events = append(events, w.event(robot))
		}
	}
	return events, w.end()
}

func (w *words) robot() int {
	if w.rest[0] != '#' {
		w.unexpected(w.next(), "# and a robot's id")
		return 0
	}
	w.rest = w.rest[1:]
	return w.integer("a robot's id")
}

func (w *words) event(robot int) delivery.Event {
	event := delivery.Event{Robot: robot}
	switch word := w.next(); string(word) {
	case "P":
		event.Kind, event.Package = delivery.Picked, w.integer("a package's id")
	case "D":
		event.Kind, event.Package = delivery.Dropped, w.integer("a package's id")
	case "X":
		event.Kind, event.At.X = delivery.Appeared, w.integer("a robot's x")
		if y := w.next(); string(y) != "Y" {
			w.unexpected(y, "Y")
		}
		event.At.Y = w.integer("a robot's y")
	default:
		d, ok := direction(word)
		if !ok {
			w.unexpected(word, "N, E, S, W, P, D or X")
		}
		event.Kind, event.Direction = delivery.Moved, d
	}
	return event
}

// AppendDeath appends the four lines that a dead robot's client is sent last. The cause must be one line of ASCII.
func AppendDeath(out []byte, id int, cause string, score int64, turn int) []byte {
	return fmt.Appendf(out, "Robot %d died.\nCause: %s\nScore: %d\nTurn: %d\n", id, cause, score, turn)
}

// IsDeath reports whether a server's line ends the game for its client.
func IsDeath(line []byte) bool { return len(line) > 0 && line[0] == 'R' }
