package ace

import "github.com/robotalk/robotalk/runtime/delivery"

const (
	// lastBid costs no more than 1 does, and moves after it. Of two robots that step onto one square,
	// the second pushes the first, so with no rival next to it the robot would rather be late.
	lastBid = -1

	leastEdge    = 3 // beats the 1 and 2 that most robots bid most of the time
	leastLifeBid = 32
	raise        = 4 // times a bid that was beaten

	killingPercent = 4 // of the most that a rival can have left
	mostDefeats    = 3 // by one rival, after which the robot leaves it alone
	healingTurns   = 8 // without trouble, after which trouble is forgotten
)

// Stakes, as one part in so many of the robot's money.
const (
	edgeShare      = 100 // the most for going first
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

	// The last command: its bid, where it should have left the robot, and whom it should have pushed.
	bid      int
	expected delivery.Point
	victim   int
}

func newPurse(s *situation) purse {
	return purse{situation: s, start: s.Money, defeats: map[int]int{}, expected: s.At}
}

// observe learns from the last turn. Bids are secret, but a robot that was pushed before it could move was outbid,
// and that leaves it two squares from where it meant to be.
func (p *purse) observe() {
	if p.At == p.expected {
		if p.Turn > p.bruised+healingTurns {
			p.bruises, p.beaten = 0, p.beaten-(p.beaten+healingTurns-1)/healingTurns
		}
		return
	}
	p.bruise()
	if p.At.Manhattan(p.expected) == 2 {
		p.beaten = max(p.beaten, p.bid)
		if p.victim != 0 {
			p.defeats[p.victim]++
		}
	}
}

func (p *purse) bruise() { p.bruises, p.bruised = p.bruises+1, p.Turn }

// pay keeps a command's bid within the robot's means, and notes what should come of it.
func (p *purse) pay(command delivery.Command) delivery.Command {
	p.bid, p.expected, p.victim = min(command.Bid, p.Money), p.At, 0
	if command.Verb == delivery.VerbMove && !p.jammed(p.At, command.Direction) {
		p.expected = p.At.Step(command.Direction)
		victim, _ := p.rivalOn(p.expected)
		p.victim = victim.ID
	}
	if p.bid >= p.lifeBid() {
		p.bruise()
	}
	return command.WithBid(p.bid)
}

// outbid returns a raise on what has been beaten, from least up to a share of the money.
func (p *purse) outbid(least, share int) int {
	return max(least, min(p.beaten, p.Money/share/raise)*raise)
}

func (p *purse) edgeBid() int   { return p.outbid(leastEdge, edgeShare) }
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
	return p.killingBid() <= p.Money/killingShare && p.defeats[r.ID] < mostDefeats
}
