package huntreplay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
)

var errUneven = errors.New("its lists are not of the lengths that they should be")

// Check returns nil only if every turn of m can be played and shown.
func (m *Match) Check(robots int) error {
	switch {
	case robots > hunt.MaxRobots || len(m.Tracks) != robots:
		return fmt.Errorf("it names %d robots, and has the turns of %d", robots, len(m.Tracks))
	case min(m.Rows, m.Columns) < hunt.MinSide || max(m.Rows, m.Columns) > hunt.MaxSide:
		return fmt.Errorf("a board cannot be %d by %d", m.Rows, m.Columns)
	case m.FirstRound < 1 || m.LastRound() < 0 || m.LastRound() > m.Rounds:
		return errors.New("it has rounds that were not played")
	case slices.ContainsFunc(m.Outcomes, func(o Outcome) bool { return o.Victim < 0 || o.Victim > robots }):
		return errors.New("a turn harms a robot that is not there")
	}
	err := m.Start.check(1, m.cellCount())
	for seat := range m.Tracks {
		err = cmp.Or(err, m.checkTrack(&m.Tracks[seat]))
	}
	if err != nil {
		return err
	}
	return m.checkPositions()
}

func (m *Match) checkTrack(t *Track) error {
	turns := len(t.Outcome)
	for _, list := range [][]int32{t.Squares, t.Line, t.Seen, t.Distance, t.Smelled} {
		if len(list) != turns {
			return errUneven
		}
	}
	if !below(len(m.Outcomes), t.Outcome...) || !below(int(runtime.Enemy)+1, t.Seen...) || !below(hunt.MaxSide, t.Distance...) {
		return errors.New("a turn's outcome or senses are out of range")
	}
	if t.Stacks != nil {
		if err := t.Stacks.check(turns); err != nil {
			return err
		}
	}
	return t.Changes.check(turns, m.cellCount())
}

func (s *Stacks) check(turns int) error {
	calls := len(s.Calls.Back)
	if len(s.Call) != turns || len(s.Depth) != turns || len(s.Calls.Scope) != calls || len(s.Calls.Line) != calls {
		return errUneven
	}
	sound := below(calls+1, s.Call...) && below(len(s.Scopes), s.Calls.Scope...)
	for _, scope := range s.Scopes {
		for i, cell := range scope.cells() {
			sound = sound && i < maxVariablesInFrame && below(len(s.Names), cell)
		}
	}
	depths := make([]uint8, 1+calls)
	for i, back := range s.Calls.Back {
		if sound = sound && below(i+1, back); sound {
			depths[i+1] = depths[s.Calls.caller(int32(i+1))] + 1
			sound = depths[i+1] <= maxFrames
		}
	}
	if !sound {
		return errors.New("a call stack refers to something that is not there")
	}
	return s.Values.check(turns, len(s.Names))
}

func (m *Match) checkPositions() error {
	for cursor := m.Cursor(); ; {
		for seat := range m.Tracks {
			cells := cursor.cells[seat*cellsPerRobot:]
			if !below(m.Rows, cells[cellRow]) || !below(m.Columns, cells[cellColumn]) || !below(int(runtime.West)+1, cells[cellFacing]) ||
				!below(int(hunt.Destroyed)+1, cells[cellStatus]) || !below(hunt.FullHP+1, cells[cellHP]) {
				return fmt.Errorf("after %d turns, robot %d is off the board or in no known state", cursor.step, seat+1)
			}
		}
		if !cursor.Forward(m.Rounds) {
			return nil
		}
	}
}

// below reports whether every number is from 0 up to, but not including, the limit.
func below(limit int, numbers ...int32) bool {
	return !slices.ContainsFunc(numbers, func(n int32) bool { return n < 0 || int(n) >= limit })
}
