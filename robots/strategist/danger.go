package strategist

import "github.com/robotalk/robotalk/runtime"

// danger guesses whether the robot is under fire, which no sense tells it.
// A shooter keeps firing while its victim stays in line, so the way out is to leave that row or column.
type danger struct {
	company   bool    // there is another robot in this match
	near      bool    // one can be smelled
	lines     [2]line // by axis: the column and the row that the robot is in
	exposure  int     // the turns that it has spent in line with one
	rival     square  // where it sees a robot, or the zero square
	freeShots int     // how many more turns it can keep that one in sight at little risk
}

type line struct {
	number int
	turns  int  // how long the robot has been in it
	shared bool // another robot has been seen in it
}

func (d *danger) record(senses *runtime.Senses) {
	for along, number := range [...]int{northSouth: senses.Column, eastWest: senses.Row} {
		if d.lines[along].number != number {
			d.lines[along] = line{number: number}
		}
		d.lines[along].turns++
		if d.lines[along].shared {
			d.exposure++
		}
	}
	d.near = senses.Smelling(runtime.Enemy)
	d.company = d.company || d.near || senses.Seeing(runtime.Enemy)
	if !senses.Seeing(runtime.Enemy) {
		d.rival, d.freeShots = square{}, 0
		return
	}
	d.lines[axisOf(senses.Heading)].shared = true
	switch d.rival {
	case square{}:
		d.freeShots = 1
	case inSight(senses):
		d.freeShots--
	default: // it has moved, so it did not shoot; its next turn is likely to be a take
		d.freeShots = 2
	}
	d.rival = inSight(senses)
}

// frailty scales the risk of staying out by the hits that the robot may have taken.
func (d *danger) frailty() amount { return unhurt + perExposure*amount(min(d.exposure, mostExposure)) }

// costs returns, by axis, what one more turn in the robot's line is expected to lose.
func (d *danger) costs() (costs [2]amount) {
	for along, l := range d.lines {
		costs[along] = lingering * amount(min(l.turns, longStay)) // a shooter may be behind it
		if d.near {
			costs[along] += nearRobot
		}
		if l.shared {
			costs[along] += inSights
		}
	}
	return costs
}
