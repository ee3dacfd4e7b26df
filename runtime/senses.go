package runtime

// Senses is all that a robot knows of the match at the start of its turn.
// The rules never read it back, so changing it gains nothing.
type Senses struct {
	Row, Column int       // where the robot stands; 0, 0 is the north-west corner of the wall
	Distance    int       // how many squares away Seen is; the next square is 1
	Heading     Direction // the compass point that the robot faces
	Seen        Thing     // what shows on the first non-empty square straight ahead
	Smelled     Things    // what is on the robot's square and the eight around it
	Held        Things    // the kinds of item that the robot holds
}

// Seeing reports whether t shows on the first non-empty square straight ahead.
func (s *Senses) Seeing(t Thing) bool { return s.Seen == t }

// Smelling reports whether a t is on the robot's square or one of the eight around it.
func (s *Senses) Smelling(t Thing) bool { return s.Smelled.Has(t) }

// Holding reports whether the robot holds at least one t.
func (s *Senses) Holding(t Thing) bool { return s.Held.Has(t) }

// Facing reports whether the robot faces the compass point d.
func (s *Senses) Facing(d Direction) bool { return s.Heading == d }
