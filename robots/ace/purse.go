package ace

import (
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	// lastBid costs no more than 1 does, and moves after it. Of two robots that step onto one square,
	// the second pushes the first, so with no rival next to it the robot would rather be late.
	lastBid = -1

	leastEdge    = 3 // beats the 1 and 2 that most robots bid most of the time
	leastLifeBid = 32
	raise        = 4 // times a bid that was beaten

	killingPercent = 4 // of the most that a rival can have left
	mostDefeats    = 2 // by one rival, after which the robot leaves it alone
	healingTurns   = 8 // without trouble, after which trouble is forgotten
)

// Stakes, as one part in so many of the robot's money.
const (
	edgeShare      = 500 // the most for going first
	escapeShare    = 8   // the most for going first when it is being marched towards water
	killingShare   = 6   // the most for drowning a rival
	leastLifeShare = 16  // for not being drowned
	mostLifeShare  = 2
)

// purse decides what to bid. Money is time: a robot pays at least 1 a turn, and dies when it cannot.
type purse struct {
	*situation
	start   int         // the money that every robot began with
	beaten  int         // the highest bid that has lost of late
	defeats map[int]int // by rival
	bruises int         // how often of late it has been pushed, or has paid for its life
	bruised int         // the last such turn

	last last
}

// last is the last command, and what should have come of it.
type last struct {
	bid    int
	event  delivery.Event // the robot's first
	at     delivery.Point
	victim int // the rival that it pushed

	dropping bool
}

func newPurse(s *situation) purse {
	return purse{situation: s, start: s.Money, defeats: map[int]int{}, last: last{at: s.At}}
}

// observe learns from the last turn. Bids are secret, but a robot that lost its command to a push was outbid.
func (p *purse) observe() {
	switch {
	case p.lostCommand():
		p.bruise()
		p.beaten = max(p.beaten, p.last.bid, 1)
		p.defeats[p.last.victim]++
	case p.At != p.last.at || p.spilled():
		p.bruise()
	case p.Turn > p.bruised+healingTurns:
		p.bruises = 0
		p.beaten -= (p.beaten + healingTurns - 1) / healingTurns
	}
}

func (p *purse) lostCommand() bool {
	want := p.last.event
	for _, e := range p.Events {
		if e.Robot == p.ID && e.Kind != delivery.Appeared {
			return want.Kind != delivery.Idled && (e.Kind != want.Kind || e.Direction != want.Direction)
		}
	}
	return false
}

// spilled reports whether a push, perhaps against a wall, knocked a package out of the robot's hands.
func (p *purse) spilled() bool {
	return !p.last.dropping && slices.ContainsFunc(p.Events, func(e delivery.Event) bool {
		return e.Robot == p.ID && e.Kind == delivery.Dropped
	})
}

func (p *purse) bruise() { p.bruises, p.bruised = p.bruises+1, p.Turn }

// pay keeps a command's bid within the robot's means, and notes what should come of it.
func (p *purse) pay(command delivery.Command) delivery.Command {
	p.last = last{bid: min(command.Bid, p.Money), at: p.At, dropping: command.Verb == delivery.VerbDrop && len(command.Packages) > 0}
	switch {
	case command.Verb == delivery.VerbPick:
		p.last.event.Kind = delivery.Picked
	case command.Verb == delivery.VerbMove && !p.jammed(p.At, command.Direction):
		p.last.event, p.last.at = delivery.Event{Kind: delivery.Moved, Direction: command.Direction}, p.At.Step(command.Direction)
		victim, _ := p.rivalOn(p.last.at)
		p.last.victim = victim.ID
	}
	if p.last.bid >= p.lifeBid() {
		p.bruise()
	}
	return command.WithBid(p.last.bid)
}

// outbid returns a raise on what has been beaten, from least up to a share of the money.
func (p *purse) outbid(least, share int) int {
	return max(least, min(p.beaten, p.Money/share/raise)*raise)
}

// edgeBid is for going before a rival that is next to the robot. If that has proved dear, it lets the rival pay for
// the pleasure: a bid that loses is wasted, and one that wins every turn would be ruin.
func (p *purse) edgeBid() int {
	if bid := max(leastEdge, 2*p.beaten); bid <= max(2*leastEdge, p.Money/edgeShare) {
		return bid
	}
	return lastBid
}

func (p *purse) escapeBid() int { return p.outbid(leastEdge, escapeShare) }

func (p *purse) lifeBid() int {
	least := max(p.Money/leastLifeShare, min(leastLifeBid, 1+p.Money/mostLifeShare))
	return p.outbid(least, mostLifeShare)
}

func (p *purse) killingBid() int {
	return leastEdge + int(int64(max(p.start-p.Turn, 0))*killingPercent/100)
}

// dares reports whether the robot can afford to fight a rival, and has not lost to it too often.
func (p *purse) dares(r rival) bool {
	return p.killingBid() <= p.Money/killingShare && p.edgeBid() != lastBid && p.defeats[r.ID] < mostDefeats
}
