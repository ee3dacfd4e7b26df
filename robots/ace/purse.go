package ace

import "github.com/robotalk/robotalk/runtime/delivery"

const (
	// lastBid costs no more than 1 does, and moves after it. Of two robots that step onto one square,
	// the second pushes the first, so with no rival next to it the robot would rather be late.
	lastBid = -1

	leastEdge      = 3   // beats the 1 and 2 that most robots bid most of the time
	edgeShare      = 100 // it stakes at most this part of its money on going first
	leastLifeBid   = 32
	lifeShare      = 16 // and this part on staying alive
	killingPercent = 4  // of the most that a rival can have left
	killingShare   = 6  // it does not attack if that is over this part of its own money
	mostDefeats    = 3  // by one rival, after which it leaves that one alone
)

var (
	mostBruises  = 2
	healingTurns = 8
)

// purse decides what to bid. Money is time: a robot pays at least 1 a turn, and dies when it cannot.
type purse struct {
	*situation
	start    int // the money that every robot began with
	edge     int // the bid that it takes to go first, as far as experience shows
	defeats  map[int]int
	pushed   delivery.Player // the rival that the last command should have moved, if any
	expected delivery.Point  // where it should have left the robot
	bruises  int             // how often it has been pushed, or has paid for its life, of late
	bruised  int             // the last such turn
}

func newPurse(s *situation) purse {
	return purse{situation: s, start: s.Money, edge: leastEdge, defeats: map[int]int{}}
}

// observe learns from the last turn. Bids are secret, but a push that failed was outbid.
func (p *purse) observe() {
	if p.At != p.expected && p.Turn > 1 {
		p.bruise()
	} else if p.Turn > p.bruised+healingTurns {
		p.bruises, p.edge = 0, max(leastEdge, p.edge-1)
	}
	if rival, alive := p.world.Player(p.pushed.ID); alive && p.At != p.pushed.At && rival.At.Manhattan(p.pushed.At) <= 1 {
		p.defeats[rival.ID]++
		p.edge = min(2*p.edge, max(leastEdge, p.Money/edgeShare))
	}
}

func (p *purse) bruise() { p.bruises, p.bruised = p.bruises+1, p.Turn }

// pay keeps a command's bid within the robot's means, and notes what should come of it.
func (p *purse) pay(command delivery.Command) delivery.Command {
	p.pushed, p.expected = delivery.Player{}, p.At
	if command.Verb == delivery.VerbMove && !p.jammed(command.Direction) {
		p.expected = p.At.Step(command.Direction)
		p.pushed, _ = p.world.RivalAt(p.expected)
	}
	if command.Bid >= p.lifeBid() {
		p.bruise()
	}
	return command.WithBid(min(command.Bid, p.Money))
}

func (p *purse) edgeBid() int { return min(p.edge, max(1, p.Money/leastLifeBid)) }

func (p *purse) lifeBid() int { return max(p.Money/lifeShare, min(leastLifeBid, (p.Money+1)/2)) }

func (p *purse) killingBid() int {
	return leastEdge + int(int64(max(p.start-p.Turn, 0))*killingPercent/100)
}

// dares reports whether the robot can afford to fight a rival, and has not lost to it too often.
func (p *purse) dares(rival delivery.Player) bool {
	return p.killingBid() <= p.Money/killingShare && p.defeats[rival.ID] < mostDefeats
}
