package strategist

import (
	"slices"

	"github.com/robotalk/robotalk/runtime"
)

// clue is a smell that nothing seen accounts for: one of the nine squares around a place held an item.
type clue struct {
	square
	item     runtime.Thing
	turn     int
	suspects int // how many of the nine could have held it then
}

// clues are the latest smells, oldest first.
type clues []clue

const maxClues = 16

// record drops the clues that this turn's senses explain, and adds those that they give.
func (cs *clues) record(c *chart, senses *runtime.Senses) {
	at, seen := position(senses), inSight(senses)
	*cs = slices.DeleteFunc(*cs, func(old clue) bool {
		return old.square == at || old.item == senses.Seen && old.distance(seen) <= 1
	})
	for item := runtime.Fuel; item.IsItem(); item++ {
		if !senses.Smelling(item) {
			continue
		}
		fresh := clue{square: at, item: item, turn: c.turn}
		suspects, explained := fresh.count(c)
		if explained {
			continue
		}
		if suspects == 0 { // it has been dropped since the robot last looked
			for _, near := range at.around() {
				if cell := c.cell(near); cell.terrain != wall && !cell.sighted {
					cell.maybe |= 1 << item
					suspects++
				}
			}
		}
		if len(*cs) == maxClues {
			*cs = slices.Delete(*cs, 0, 1)
		}
		fresh.suspects = suspects
		*cs = append(*cs, fresh)
	}
}

// count returns how many squares could hold the clue's item, and whether one has been seen to.
func (k clue) count(c *chart) (suspects int, explained bool) {
	for _, near := range k.around() {
		if k.suspectsSquare(c, near) {
			suspects++
			explained = explained || c.cell(near).sighted
		}
	}
	return suspects, explained
}

func (k clue) suspectsSquare(c *chart, s square) bool { return c.cell(s).maybe.Has(k.item) }

// chance returns the odds that the item is on any one square that is still suspected.
// Each square found empty makes the others likelier, but also makes it likelier that a rival came first.
func (k clue) chance(c *chart) amount {
	left, _ := k.count(c)
	if left == 0 {
		return 0
	}
	age := amount(c.turn - k.turn + 1)
	taken := age * rivalry.over(c.area()) // the odds against its being there still
	return one.over(whole(left) + taken.times(whole(k.suspects)))
}

// likelyAt returns an item that the clues put on a square, with odds good enough to spend a turn on.
func (cs clues) likelyAt(c *chart, at square) (runtime.Thing, bool) {
	for _, k := range cs {
		if k.distance(at) <= 1 && k.suspectsSquare(c, at) && k.chance(c) > worthTaking {
			return k.item, true
		}
	}
	return 0, false
}
