package hunt

// Pulse returns a number that changes with every action. Unlike any other method, it may be called from another
// goroutine during a match, to learn whether a robot hangs. So that turns pay nothing for that, its reads are not
// synchronised, and the number may be a little stale.
//
//go:norace
func (t *Table) Pulse() (actions uint64) {
	for i := range t.seats {
		actions += uint64(t.seats[i].Actions)
	}
	return actions
}
