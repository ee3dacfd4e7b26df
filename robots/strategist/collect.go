package strategist

import "github.com/robotalk/robotalk/runtime"

const (
	pileTakes = 12 // the most to try on one pile, since the smell that keeps them going may come from next door
	dithering = 4  // the turns that the search may spend without learning anything, before a route takes over
)

// grab takes the item underfoot, or moves to the one in sight.
func (r *robot) grab() (runtime.Action, bool) {
	if item, ok := r.underfoot(); ok {
		return r.take(item), true
	}
	return runtime.Move(r.senses.Distance), r.senses.Seen.IsItem()
}

// underfoot returns an item that is probably on the robot's square.
func (r *robot) underfoot() (runtime.Thing, bool) {
	if here := r.chart.cell(r.at); here.sighted {
		return anyOf(here.maybe)
	}
	if r.takes > 0 && r.takes < pileTakes && r.onRivalsHome() { // where it may have piled up its haul
		return anyOf(r.senses.Smelled)
	}
	return r.clues.likelyAt(&r.chart, r.at)
}

func (r *robot) onRivalsHome() bool {
	return r.danger.company && r.at != r.home && r.chart.isCorner(r.at)
}

func (r *robot) take(item runtime.Thing) runtime.Action {
	r.haul++
	r.chart.cell(r.at).ruleOut(1 << item)
	return runtime.Take(item)
}

// seek returns the next step toward finding an item, unless there is none worth finding.
func (r *robot) seek() (runtime.Action, bool) {
	if r.seesWallWalker() {
		return r.ambush(), true
	}
	if r.armed() && r.danger.freeShots > 0 && r.chart.itemsLeft() > worthAKill {
		return runtime.Zap(), true
	}
	if action, ok := r.follow(); ok {
		return action, true
	}
	action, finds := r.search.best(&r.chart, r.clues, r.senses.Heading, r.danger.costs())
	if r.hasEnough(finds) {
		return runtime.Action{}, false
	}
	if finds > 0 && r.chart.turn-r.chart.lastNews <= dithering {
		return action, true
	}
	if item, ok := anyOf(r.chart.cell(r.at).maybe); ok { // no look can settle its own square
		return r.take(item), true
	}
	return r.explore()
}

// hasEnough reports whether little is left, and the best plan should find less than its turns put at risk.
// The risk goes with the haul and with the hits that it may have taken, and is less on a large board, where robots seldom meet.
func (r *robot) hasEnough(finds amount) bool {
	if !r.danger.company || r.chart.maze { // any corner of a maze may hide the way to much more
		return false
	}
	stake := whole(r.haul).times(r.danger.frailty())
	return r.chart.itemsLeft() < leftovers.times(stake) && finds < caution.times(stake.over(r.chart.area()))
}
