package scope

import (
	"slices"

	"github.com/robotalk/robotalk/frontend/syntax"
)

// binder decides whose variable each name is. It looks only at contested names: those that two calls may both use.
type binder struct {
	program *Program
	number  []int32 // of each symbol among the contested names, or -1
	words   int     // in a nameSet
	entries []entry // by Method.Cycle
	slots   map[syntax.Symbol]*Slot
	spare   []nameSet // no longer in use, so that a long chain of calls does not allocate sets for every method
}

// entry is what holds when any method of a cycle is called.
type entry struct {
	needs     nameSet // names that the call may look for in its callers' tables
	possibly  nameSet // names that some caller may have; nil until a call is seen
	certainly nameSet // names that some caller always has; nil until a call is seen
}

func bind(program *Program, cycles [][]*Method) {
	b := binder{program: program, entries: make([]entry, len(cycles)+1), slots: map[syntax.Symbol]*Slot{}}
	if b.findContested(); b.words == 0 {
		return
	}
	for _, cycle := range cycles {
		b.findNeeds(cycle)
	}
	root := &b.entries[program.Main.Cycle]
	root.possibly, root.certainly = b.newSet(), b.newSet()
	for _, cycle := range slices.Backward(cycles) {
		if cycle[0].Recursive { // first learn what the cycle's own calls bring to it
			for _, m := range cycle {
				b.release(b.followCalls(m))
			}
		}
		for _, m := range cycle {
			exposed := b.followCalls(m)
			b.decide(m, exposed)
			b.release(exposed)
		}
		done := b.entries[cycle[0].Cycle]
		b.release(done.possibly, done.certainly)
	}
}

func (b *binder) newSet() nameSet { return b.copyOf(nil) }

func (b *binder) copyOf(original nameSet) (set nameSet) {
	if last := len(b.spare) - 1; last >= 0 {
		set, b.spare = b.spare[last], b.spare[:last]
	} else {
		set = make(nameSet, b.words)
	}
	clear(set[copy(set, original):])
	return set
}

func (b *binder) release(sets ...nameSet) { b.spare = append(b.spare, sets...) }

func (b *binder) findContested() {
	type usage struct{ users, seekers int32 }
	usages := make([]usage, len(b.program.File.Symbols))
	for _, m := range b.program.CalleesFirst {
		for _, v := range m.Variables {
			u := &usages[v.Symbol]
			if u.users++; v.Binding != Parameter && m != b.program.Main {
				u.seekers++
				if m.Recursive {
					u.users++
				}
			}
		}
	}
	b.number = make([]int32, len(usages))
	count := int32(0)
	for symbol, u := range usages {
		if b.number[symbol] = -1; u.users > 1 && u.seekers > 0 {
			b.number[symbol] = count
			count++
		}
	}
	b.words = int(count+63) / 64
}

// findNeeds is exact for a single method. In a longer cycle it lets no parameter hide a name, which is safe.
func (b *binder) findNeeds(cycle []*Method) {
	needs := b.newSet()
	b.entries[cycle[0].Cycle] = entry{needs: needs}
	for _, m := range cycle {
		for _, callee := range m.Callees {
			needs.unite(b.entries[callee.Cycle].needs)
		}
		for _, v := range m.Variables[len(m.Params()):] {
			needs.add(b.number[v.Symbol])
		}
	}
	if len(cycle) == 1 {
		for _, param := range cycle[0].Params() {
			needs.remove(b.number[param.Symbol])
		}
	}
}

func (b *binder) decide(m *Method, exposed nameSet) {
	entry := b.entries[m.Cycle]
	for _, v := range m.Variables {
		name := b.number[v.Symbol]
		switch {
		case v.Binding == Parameter:
		case entry.certainly.has(name):
			v.Binding = Inherited
		case entry.possibly.has(name):
			v.Binding = Undecided
		}
		if v.Exposed = exposed.has(name); v.Exposed || v.Binding == Inherited || v.Binding == Undecided {
			b.share(m, v)
		}
	}
}

func (b *binder) share(m *Method, v *Variable) {
	if v.Slot = b.slots[v.Symbol]; v.Slot == nil {
		v.Slot = &Slot{Name: v.Name}
		b.slots[v.Symbol], b.program.Slots = v.Slot, append(b.program.Slots, v.Slot)
	}
	v.Slot.Dynamic = v.Slot.Dynamic || v.Binding == Undecided
	v.Slot.Assigned = v.Slot.Assigned || v.Assigned && m != b.program.Main
}
