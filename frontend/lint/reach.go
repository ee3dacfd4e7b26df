package lint

import "github.com/robotalk/robotalk/frontend/syntax"

// reach knows which names each routine treats in some way, itself or through its calls, unless a parameter hides them.
// It works that out for 64 names at a time, and only when asked.
type reach struct {
	treats func(*use) bool
	blocks [][]treated // by Symbol/64, then by routine
}

// treated has a bit for each of 64 names.
type treated struct {
	byCalling  uint64 // the routine
	byItsCalls uint64
}

func (l *linter) treated(r *reach, routine int32, symbol syntax.Symbol) treated {
	if r.blocks == nil {
		r.blocks = make([][]treated, len(l.lastUse)/64+1)
	}
	if r.blocks[symbol/64] == nil {
		if !l.spend((len(l.routines) + len(l.calls)) / 4) {
			return treated{}
		}
		r.blocks[symbol/64] = l.reachBlock(r, int(symbol/64*64))
	}
	return r.blocks[symbol/64][routine]
}

// reaches reports whether calling callee may treat the caller's variable of that name in r's way.
func (l *linter) reaches(r *reach, callee int32, symbol syntax.Symbol) bool {
	return l.treated(r, callee, symbol).byCalling>>(symbol%64)&1 != 0
}

// anyCallReaches reports whether some call in u's routine may treat u's variable in r's way.
func (l *linter) anyCallReaches(r *reach, u *use) bool {
	owner := &l.routines[u.routine]
	if len(owner.Callees) == 0 || !owner.Recursive && u.previous == none {
		return false // callees come first, so none of them uses the name
	}
	return l.treated(r, u.routine, u.symbol).byItsCalls>>(u.symbol%64)&1 != 0
}

func (l *linter) reachBlock(r *reach, first int) []treated {
	block := make([]treated, len(l.routines))
	hidden := make([]uint64, len(l.routines))
	for bit, index := range l.lastUse[first:min(first+64, len(l.lastUse))] {
		for ; index != none; index = l.uses[index].previous {
			if u := &l.uses[index]; u.parameter {
				hidden[u.routine] |= 1 << bit
			} else if r.treats(u) {
				block[u.routine].byCalling |= 1 << bit
			}
		}
	}
	byCalls := func(routine int) (names uint64) {
		for _, callee := range l.calleesOf(&l.routines[routine]) {
			names |= block[callee].byCalling
		}
		return names
	}
	for start, end := 0, 0; start < len(block); start = end {
		cycle := uint64(0)
		for ; end < len(block) && l.routines[end].Cycle == l.routines[start].Cycle; end++ {
			cycle |= (block[end].byCalling | byCalls(end)) &^ hidden[end]
		}
		for i := start; i < end; i++ {
			block[i].byCalling = cycle &^ hidden[i]
		}
		for i := start; i < end; i++ {
			block[i].byItsCalls = byCalls(i)
		}
	}
	return block
}

// culprit returns the use, in callee or in what it calls, that makes reaches true, or else nil.
func (l *linter) culprit(r *reach, callee int32, symbol syntax.Symbol) *use {
	users := map[int32]*use{}
	for index := l.lastUse[symbol]; index != none && l.spend(1); index = l.uses[index].previous {
		if u := &l.uses[index]; !u.parameter && r.treats(u) {
			users[u.routine] = u
		}
	}
	queue, queued := []int32{callee}, map[int32]bool{callee: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if u := users[queue[0]]; u != nil {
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
