package courier_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// TestNothingIsMadeOrLost keeps its own books on random games, and checks the rules against them after every turn.
func TestNothingIsMadeOrLost(t *testing.T) {
	var deliveries, losses int
	for seed := range uint64(150) {
		config, random := testbot.Yard(), rand.New(rand.NewPCG(seed, 0))
		game := start(t, config, seed, 2+int(seed%6))
		b := newBooks(config, game)
		for commands := make([]delivery.Command, game.Seats()); game.Ending() == ""; {
			for seat := range commands {
				commands[seat] = randomCommand(random)
			}
			b.charge(game, commands)
			game.Step(commands)
			b.audit(t, game)
		}
		deliveries, losses = deliveries+game.Tally().Delivered, losses+game.Tally().Lost
	}
	if deliveries < 500 || losses < 100 {
		t.Errorf("the games were too tame to test much: %d deliveries, %d losses", deliveries, losses)
	}
}

func randomCommand(random *rand.Rand) delivery.Command {
	ids := make([]int, random.IntN(20))
	for i := range ids {
		ids[i] = 100*random.IntN(2) + random.IntN(16)
	}
	command := []delivery.Command{
		delivery.Move(delivery.Direction(random.IntN(4))), delivery.Pick(ids...), delivery.Drop(ids...),
	}[random.IntN(3)]
	if random.IntN(500) == 0 {
		return command.WithBid(random.IntN(2) * 1000)
	}
	return command.WithBid([]int{-2, -1, 1, 2}[random.IntN(4)])
}

// books follow a game from its commands and replies alone.
type books struct {
	packages        map[int]delivery.Package
	lying           map[int]delivery.Point
	holder          map[int]int // a seat
	robots          []courier.Robot
	delivered, lost int
}

func newBooks(config courier.Config, game *courier.Game) *books {
	b := &books{packages: map[int]delivery.Package{}, lying: map[int]delivery.Point{}, holder: map[int]int{}}
	for _, pile := range config.Piles {
		for _, p := range pile.Packages {
			b.packages[p.ID], b.lying[p.ID] = p, pile.At
		}
	}
	for seat := range game.Seats() {
		b.robots = append(b.robots, courier.Robot{At: game.Robot(seat).At, Money: config.Money})
	}
	return b
}

func (b *books) charge(game *courier.Game, commands []delivery.Command) {
	for seat, command := range commands {
		if cost := max(command.Bid, -command.Bid); game.Alive(seat) && cost <= b.robots[seat].Money {
			b.robots[seat].Money -= cost
		}
	}
}

func (b *books) enter(t *testing.T, event delivery.Event) {
	r, p := &b.robots[event.Robot-1], b.packages[event.Package]
	switch event.Kind {
	case delivery.Moved:
		r.At = r.At.Step(event.Direction)
	case delivery.Picked:
		if b.lying[p.ID] != r.At {
			t.Fatalf("robot %d at %v picked %d from %v", event.Robot, r.At, p.ID, b.lying[p.ID])
		}
		delete(b.lying, p.ID)
		b.holder[p.ID] = event.Robot - 1
		r.Carrying += p.Weight
	case delivery.Dropped:
		if seat, held := b.holder[p.ID]; !held || seat != event.Robot-1 {
			t.Fatalf("robot %d dropped %d, which it did not hold", event.Robot, p.ID)
		}
		delete(b.holder, p.ID)
		r.Carrying -= p.Weight
		if p.Dest != r.At {
			b.lying[p.ID] = r.At
			return
		}
		r.Score, r.Delivered, b.delivered = r.Score+int64(p.Weight), r.Delivered+1, b.delivered+1
	default:
	}
}

func (b *books) audit(t *testing.T, game *courier.Game) {
	// A reply is in order of seat, not of time. Within one turn no package passes between robots,
	// because a robot that is pushed onto another's drop has lost its command.
	for _, event := range game.Events() {
		b.enter(t, event)
	}
	for id, seat := range b.holder {
		if !game.Alive(seat) {
			delete(b.holder, id)
			b.robots[seat].Carrying = 0
			b.lost++
		}
	}
	b.auditRobots(t, game)
	m, lying := game.Config().Map, 0
	for i := range m.Size() {
		for _, p := range game.AppendPile(nil, m.Point(i)) {
			if lying++; p != b.packages[p.ID] || b.lying[p.ID] != m.Point(i) {
				t.Fatalf("%v lies at %v, want %v", p, m.Point(i), b.lying[p.ID])
			}
		}
	}
	want := courier.Tally{Delivered: b.delivered, Lost: b.lost, Left: len(b.lying) + len(b.holder)}
	if lying != len(b.lying) || game.Tally() != want {
		t.Fatalf("%d lie and the tally is %v, want %d and %v", lying, game.Tally(), len(b.lying), want)
	}
}

func (b *books) auditRobots(t *testing.T, game *courier.Game) {
	var taken []delivery.Point
	for seat, want := range b.robots {
		got, load := game.Robot(seat), 0
		for _, p := range game.AppendLoad(nil, seat) {
			load += p.Weight
		}
		want.Turns, want.Death = got.Turns, got.Death
		if got != want || load != want.Carrying || load > game.Config().Capacity {
			t.Fatalf("turn %d, seat %d: got %+v with a load of %d, want %+v", game.Turn(), seat, got, load, want)
		}
		if !got.Alive() {
			continue
		}
		if slices.Contains(taken, got.At) || !game.Config().Map.At(got.At).Walkable() {
			t.Fatalf("turn %d: seat %d cannot be at %v", game.Turn(), seat, got.At)
		}
		taken = append(taken, got.At)
	}
}
