package lint

import "github.com/robotalk/robotalk/frontend/syntax"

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

// reach knows which names each routine treats in some way, itself or through its calls, unless a parameter hides them.
// It works that out for 64 names at a time, and only when asked.
type reach struct {
	treats func(*use) bool
	blocks map[syntax.Symbol][]uint64 // by Symbol/64, then by routine
}

// reaches reports whether calling callee may treat the caller's variable of that name in r's way.
func (l *linter) reaches(r *reach, callee int32, symbol syntax.Symbol) bool {
	block, ok := r.blocks[symbol/64]
	if !ok {
		if r.blocks == nil {
			r.blocks = map[syntax.Symbol][]uint64{}
		}
		block = l.reachBlock(r, symbol/64*64)
		r.blocks[symbol/64] = block
	}
	return block != nil && block[callee]>>(symbol%64)&1 != 0
}

func (l *linter) reachBlock(r *reach, first syntax.Symbol) []uint64 {
	if !l.spend((len(l.routines) + len(l.calls)) / 4) {
		return nil
	}
	bits, hidden := make([]uint64, len(l.routines)), make([]uint64, len(l.routines))
	for bit, index := range l.lastUse[first:min(int(first)+64, len(l.lastUse))] {
		for ; index != none; index = l.uses[index].previous {
			if u := &l.uses[index]; u.parameter {
				hidden[u.routine] |= 1 << bit
			} else if r.treats(u) {
				bits[u.routine] |= 1 << bit
			}
		}
	}
	for start, end := 0, 0; start < len(bits); start = end {
		cycle := uint64(0)
		for ; end < len(bits) && l.routines[end].Cycle == l.routines[start].Cycle; end++ {
			own := bits[end]
			for _, callee := range l.calleesOf(&l.routines[end]) {
				own |= bits[callee]
			}
			cycle |= own &^ hidden[end]
		}
		for i := start; i < end; i++ {
			bits[i] = cycle &^ hidden[i]
		}
	}
	return bits
}

// anyCallReaches reports whether some call in u's routine may treat u's variable in r's way.
func (l *linter) anyCallReaches(r *reach, u *use) bool {
	callees := l.calleesOf(&l.routines[u.routine])
	for _, callee := range callees {
		if !l.spend(1) || l.reaches(r, callee, u.symbol) {
			return true
		}
	}
	return false
}

// culprit returns the use, in callee or in what it calls, that makes reaches true, or else nil.
func (l *linter) culprit(r *reach, callee int32, symbol syntax.Symbol) *use {
	treated := map[int32]*use{}
	for index := l.lastUse[symbol]; index != none && l.spend(1); index = l.uses[index].previous {
		if u := &l.uses[index]; !u.parameter && r.treats(u) {
			treated[u.routine] = u
		}
	}
	queue, queued := []int32{callee}, map[int32]bool{callee: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if u := treated[queue[0]]; u != nil {
			return u
		}
		for _, next := range l.calleesOf(&l.routines[queue[0]]) {
			if l.spend(1) && !queued[next] && l.reaches(r, next, symbol) {
				queue, queued[next] = append(queue, next), true
			}
		}
	}
	return nil
}
