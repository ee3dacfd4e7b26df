package huntreplay

import (
	"strconv"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
)

// Cursor is a moment in a recording. Each step is one robot's turn.
type Cursor struct {
	match  *Match
	order  []uint8 // whose turn each step is
	step   int     // how many lie behind
	cells  []int32
	robots []robotCursor
}

type robotCursor struct {
	changes, values tape
	variables       []int32
}

// Cursor returns a Cursor before the first turn.
func (m *Match) Cursor() *Cursor {
	c := &Cursor{match: m, cells: make([]int32, m.cellCount()), robots: make([]robotCursor, len(m.Tracks))}
	(&tape{Changes: &m.Start}).forward(c.cells)
	for seat := range m.Tracks {
		track, robot := &m.Tracks[seat], &c.robots[seat]
		if robot.changes.Changes = &track.Changes; track.Stacks != nil {
			robot.values.Changes, robot.variables = &track.Stacks.Values, make([]int32, len(track.Stacks.Names))
		}
	}
	for round := range m.LastRound() - m.FirstRound + 1 {
		for seat := range m.Tracks {
			if round < len(m.Tracks[seat].Outcome) {
				c.order = append(c.order, uint8(seat))
			}
		}
	}
	return c
}

// Step is how many turns lie behind.
func (c *Cursor) Step() int { return c.step }

// Forward plays the next turn, unless there is none or it comes after the last round given.
func (c *Cursor) Forward(lastRound int) bool {
	if c.step == len(c.order) {
		return false
	}
	robot := &c.robots[c.order[c.step]]
	if c.match.FirstRound+robot.changes.sets > lastRound {
		return false
	}
	c.step++
	if robot.changes.forward(c.cells); robot.values.Changes != nil {
		robot.values.forward(robot.variables)
	}
	return true
}

// Back undoes the latest turn, unless there is none.
func (c *Cursor) Back() bool {
	if c.step == 0 {
		return false
	}
	c.step--
	robot := &c.robots[c.order[c.step]]
	if robot.changes.back(c.cells); robot.values.Changes != nil {
		robot.values.back(robot.variables)
	}
	return true
}

// Player returns a robot's square, heading, status, hit points, score and holdings.
func (c *Cursor) Player(seat int) hunt.Player {
	cells := c.cells[seat*cellsPerRobot:]
	return hunt.Player{
		Square: hunt.Square{Row: int(cells[cellRow]), Column: int(cells[cellColumn])},
		Facing: runtime.Direction(cells[cellFacing]), Status: hunt.Status(cells[cellStatus]),
		HP: int(cells[cellHP]), Score: int(cells[cellScore]), Holding: items(cells[cellHolding:]),
	}
}

func items(cells []int32) hunt.Items { return hunt.Items{int(cells[0]), int(cells[1]), int(cells[2])} }

// At returns the kinds of thing on a square, robots aside.
func (c *Cursor) At(square hunt.Square) (things runtime.Things) {
	for thing, count := range c.cells[c.match.cellOf(square):][:cellsPerSquare] {
		if count > 0 {
			things |= 1 << thing
		}
	}
	return things
}

// Turn is a recorded turn.
type Turn struct {
	Outcome
	Round, Seat, Line int
	Seen              runtime.Thing
	Distance          int
	Smelled           runtime.Things
}

// Turn returns the latest turn. At least one must lie behind.
func (c *Cursor) Turn() Turn {
	turn, _ := c.TurnOf(int(c.order[c.step-1]))
	return turn
}

// TurnOf returns a robot's latest turn, if it has had one. Its Action is in full.
func (c *Cursor) TurnOf(seat int) (Turn, bool) {
	track, i := &c.match.Tracks[seat], c.robots[seat].changes.sets-1
	if i < 0 {
		return Turn{}, false
	}
	turn := Turn{
		Outcome: c.match.Outcomes[track.Outcome[i]], Round: c.match.FirstRound + i, Seat: seat, Line: int(track.Line[i]),
		Seen: runtime.Thing(track.Seen[i]), Distance: int(track.Distance[i]), Smelled: runtime.Things(track.Smelled[i]),
	}
	if turn.Action == "move" {
		turn.Action += " " + strconv.Itoa(int(track.Squares[i]))
	}
	return turn, true
}

// Frame is a call in progress.
type Frame struct {
	Method    string // "" for the main program
	Line      int
	Variables []Variable
	More      int // variables that were left out
}

// Variable is a variable, and whether its value is known to have changed since its robot's previous turn.
type Variable struct {
	runtime.Variable
	Changed bool
}

// Stack returns the calls in progress at a robot's latest turn, innermost first, or none if they were not recorded.
// Skipped is how many more stood just above the outermost.
func (c *Cursor) Stack(seat int) (frames []Frame, skipped int) {
	stacks, robot := c.match.Tracks[seat].Stacks, &c.robots[seat]
	if robot.values.sets == 0 {
		return nil, 0
	}
	changed := map[int32]bool{}
	for cell := range robot.values.latest() {
		changed[int32(cell)] = robot.values.sets > 1 && stacks.Call[robot.values.sets-2] > 0
	}
	for call := stacks.Call[robot.values.sets-1]; call > 0; call = stacks.Calls.caller(call) {
		scope := &stacks.Scopes[stacks.Calls.Scope[call-1]]
		frame := Frame{Method: scope.Method, Line: int(stacks.Calls.Line[call-1]), More: scope.More}
		for _, cell := range scope.cells() {
			frame.Variables = append(frame.Variables, Variable{runtime.Variable{Name: stacks.Names[cell], Value: robot.variables[cell]}, changed[cell]})
		}
		frames = append(frames, frame)
	}
	return frames, int(stacks.Depth[robot.values.sets-1]) - len(frames)
}
