package huntreplay

import (
	"errors"
	"iter"
)

// Changes is a series of sets of additions to some cells.
type Changes struct {
	Counts []int32 `json:"counts,omitempty"` // how many additions each set has
	Gaps   []int32 `json:"gaps,omitempty"`   // from the set's previous cell, or from cell 0, to the one added to
	Deltas []int32 `json:"deltas,omitempty"` // what is added; sums wrap at 32 bits

	last int // while recording, the set's previous cell
}

// begin starts a new set.
func (c *Changes) begin() { c.Counts, c.last = append(c.Counts, 0), 0 }

// set gives a cell a value, and records the difference, if there is one.
func (c *Changes) set(cells []int32, cell int, value int32) {
	if cells[cell] == value {
		return
	}
	c.Counts[len(c.Counts)-1]++
	c.Gaps, c.Deltas = append(c.Gaps, int32(cell-c.last)), append(c.Deltas, value-cells[cell])
	cells[cell], c.last = value, cell
}

// check reports whether there are so many sets, and all stay within so many cells.
func (c *Changes) check(sets, cells int) error {
	total := 0
	for _, count := range c.Counts {
		if count < 0 {
			return errUneven
		}
		total += int(count)
	}
	if len(c.Counts) != sets || len(c.Gaps) != total || len(c.Deltas) != total {
		return errUneven
	}
	for t := (tape{Changes: c}); t.sets < sets; {
		t.advance()
		for cell := range t.latest() {
			if cell < 0 || cell >= cells {
				return errors.New("it changes something that is not there")
			}
		}
	}
	return nil
}

// tape is a place in some Changes.
type tape struct {
	*Changes
	sets, additions int // that lie behind
}

func (t *tape) advance() {
	t.additions += int(t.Counts[t.sets])
	t.sets++
}

// latest yields each cell and delta of the set just passed.
func (t *tape) latest() iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		cell := 0
		for i := t.additions - int(t.Counts[t.sets-1]); i < t.additions; i++ {
			if cell += int(t.Gaps[i]); !yield(cell, t.Deltas[i]) {
				return
			}
		}
	}
}

func (t *tape) forward(cells []int32) {
	t.advance()
	for cell, delta := range t.latest() {
		cells[cell] += delta
	}
}

func (t *tape) back(cells []int32) {
	for cell, delta := range t.latest() {
		cells[cell] -= delta
	}
	t.sets--
	t.additions -= int(t.Counts[t.sets])
}
