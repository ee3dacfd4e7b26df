package strategist

import (
	"slices"

	"github.com/robotalk/robotalk/runtime"
)

// window is the part of the chart around the robot, turned into odds. Its outermost squares are closed.
type window struct {
	origin, size square
	spots        []spot
	columns      []amount // the weight of each column that is not closed
}

// spot is a square of the window.
type spot struct {
	chance   amount    // that it holds an item
	unsmelt  amount    // the part of that which a smell would be news of
	view     [4]amount // by heading: how many items the line from here should hold
	scent    amount    // the value of what could be smelled from here
	open     bool      // it can be seen across
	passable bool      // it is safe to plan a move over it
}

func (w *window) index(s square) int {
	return (s.row-w.origin.row)*w.size.column + s.column - w.origin.column
}

// step is the change of index from a spot to the next one toward a compass point.
func (w *window) step(heading runtime.Direction) int {
	return compass[heading].row*w.size.column + compass[heading].column
}

// frame chooses the squares to cover: about as many on any board, and in a maze only those that a move could reach.
func (w *window) frame(c *chart) {
	at := c.at
	// A narrow board leaves time to look further along it.
	down := max(searchRadius, 2*searchRadius*searchRadius/c.columns.guess())
	across := max(searchRadius, 2*searchRadius*searchRadius/c.rows.guess())
	reach := [4]int{runtime.North: down, runtime.East: across, runtime.South: down, runtime.West: across}
	if c.maze {
		for heading := runtime.North; heading <= runtime.West; heading++ {
			free := 0
			for free < searchRadius && c.cell(at.ahead(heading, free+1)).terrain == floor {
				free++
			}
			reach[heading] = free + mazeMargin
		}
	}
	w.origin = square{max(1, at.row-reach[runtime.North]) - 1, max(1, at.column-reach[runtime.West]) - 1}
	w.size = square{
		min(c.rows.guess(), at.row+reach[runtime.South]) + 2 - w.origin.row,
		min(c.columns.guess(), at.column+reach[runtime.East]) + 2 - w.origin.column,
	}
	area := w.size.row * w.size.column
	w.spots = slices.Grow(w.spots[:0], area)[:area]
	clear(w.spots)
}

// fill works out the odds around the robot.
func (w *window) fill(c *chart, cs clues) {
	w.frame(c)
	w.columns = w.columns[:0]
	for i := range w.size.column - 2 {
		w.columns = append(w.columns, c.columnWeight(w.origin.column+1+i))
	}
	density := c.density()
	for row := w.origin.row + 1; row < w.origin.row+w.size.row-1; row++ {
		first := square{row, w.origin.column + 1}
		perKind := density.times(c.rowWeight(row)) / itemKinds
		spots := w.spots[w.index(first):][:w.size.column-2]
		for i, cell := range c.cells[c.index(first):][:len(spots)] {
			s := &spots[i]
			switch cell.terrain {
			case wall:
				continue
			case occupied: // whatever lay under a robot is gone, or out of reach
				s.open = !c.blocked(first.ahead(runtime.East, i))
				s.passable = s.open
				continue
			}
			s.open, s.passable = true, cell.terrain == floor || !c.maze
			s.chance = perKind.times(w.columns[i]) * amount(cell.kinds())
			if cell.maybe != anyItem {
				s.chance = passedOver.times(s.chance)
			}
			if !cell.smelt {
				s.unsmelt = s.chance
			}
			if cell.sighted {
				s.chance, s.unsmelt = sightedOdds, 0
			}
		}
	}
	for _, k := range cs {
		w.addClue(c, k)
	}
	w.addViews()
}

func (w *window) addClue(c *chart, k clue) {
	if k.row <= w.origin.row || k.row >= w.origin.row+w.size.row-1 ||
		k.column <= w.origin.column || k.column >= w.origin.column+w.size.column-1 {
		return
	}
	chance := min(one, clueWeight.times(k.chance(c)))
	for _, near := range k.around() {
		if s := &w.spots[w.index(near)]; s.chance > 0 && k.suspectsSquare(c, near) {
			s.chance, s.unsmelt = max(s.chance, chance), 0
		}
	}
}

// addViews sums the odds along every line, and round every spot.
func (w *window) addViews() {
	width, spots := w.size.column, w.spots
	for i := width + 1; i < len(spots)-width-1; i++ {
		if s := &spots[i]; s.open {
			s.view[runtime.North] = spots[i-width].view[runtime.North] + spots[i-width].chance
			s.view[runtime.West] = spots[i-1].view[runtime.West] + spots[i-1].chance
			for _, middle := range [...]int{i - width, i, i + width} {
				s.scent += spots[middle-1].unsmelt + spots[middle].unsmelt + spots[middle+1].unsmelt
			}
			s.scent = sniff.times(s.scent - s.unsmelt)
		}
	}
	for i := len(spots) - width - 2; i > width; i-- {
		if s := &spots[i]; s.open {
			s.view[runtime.South] = spots[i+width].view[runtime.South] + spots[i+width].chance
			s.view[runtime.East] = spots[i+1].view[runtime.East] + spots[i+1].chance
		}
	}
}
