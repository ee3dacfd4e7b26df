package delivery

// EventKind is what happened to a robot.
type EventKind uint8

// The kinds of event.
const (
	Idled    EventKind = iota // nothing that shows
	Moved                     // it changed square, by moving or by being pushed, perhaps into water
	Picked                    // it took a package
	Dropped                   // it put a package down, by choice or in a push, delivered or not
	Appeared                  // it is at a square: at the start and, on some servers, at any time
)

// Event is one thing that happened to one robot.
type Event struct {
	Robot     int
	Kind      EventKind
	Direction Direction // for Moved
	Package   int       // the id, for Picked and Dropped
	At        Point     // for Appeared
}
