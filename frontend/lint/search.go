package lint

// search is the memory that following paths reuses.
type search struct {
	pending []path
	seen    []uint32 // by step and state: the number of the last search that was there
	number  uint32
}

// path is a place in a routine, and what happened on the way there. Paths with a call and without are followed apart.
type path struct {
	at     int32
	origin int32 // the assignment that it starts at, or none
	call   int32 // the call that matters, once it has passed one, or none
	read   bool  // before that call
}

// follow visits each step that can come after starts. visit may change the path, and says whether to go on along it.
// follow reports whether there was effort enough to finish.
func (l *linter) follow(visit func(*path, *step) bool, starts ...path) bool {
	s := &l.search
	if s.seen == nil {
		s.seen = make([]uint32, 2*len(l.steps))
	}
	s.number++
	s.pending = append(s.pending[:0], starts...)
	for len(s.pending) > 0 {
		p := &s.pending[len(s.pending)-1]
		state, here := 2*p.at, &l.steps[p.at]
		if p.call != none {
			state++
		}
		if !l.spend(1) {
			return false
		}
		if s.seen[state] == s.number || here.kind == leave || here.kind <= call && !visit(p, here) {
			s.pending = s.pending[:len(s.pending)-1]
			continue
		}
		s.seen[state] = s.number
		other := *p
		other.at = here.target
		p.at++
		switch here.kind {
		case jump:
			*p = other
		case fork:
			s.pending = append(s.pending, other)
		}
	}
	return true
}
