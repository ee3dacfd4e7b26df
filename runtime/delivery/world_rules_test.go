package delivery_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/runtime/delivery"
)

const brawlers = 6

// brawl is a crowded game of robots that act at random, as robot 1 follows it.
type brawl struct {
	*courier.Game
	random  *rand.Rand
	world   delivery.World
	handled map[int]bool // the packages that a reply has named

	dropsLate bool
}

func newBrawl(t *testing.T, seed uint64) *brawl {
	t.Helper()
	b := &brawl{random: rand.New(rand.NewPCG(seed, 0)), handled: map[int]bool{}}
	config := courier.Config{Map: drawn(t, "@.#.", "..@.", "~..@"), Capacity: 12, Money: 1000, Turns: 150}
	for i, base := range config.Map.Bases() {
		pile := courier.Pile{At: base}
		for id := 10 * i; id < 10*i+10; id++ {
			dest := delivery.Point{X: 1 + b.random.IntN(4), Y: 2}
			pile.Packages = append(pile.Packages, delivery.Package{ID: id, Dest: dest, Weight: 1 + b.random.IntN(5)})
		}
		config.Piles = append(config.Piles, pile)
	}
	scenario, err := courier.NewScenario(config)
	if err == nil {
		b.Game, err = scenario.NewGame(seed, brawlers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *brawl) step() {
	commands := make([]delivery.Command, brawlers)
	for seat := range commands {
		at, way := b.Robot(seat).At, delivery.Direction(b.random.IntN(4))
		switch choice := b.random.IntN(10); {
		case choice < 3:
			commands[seat] = delivery.Pick(b.someOf(b.AppendPile(nil, at))...)
		case choice < 4:
			commands[seat] = delivery.Drop(b.someOf(b.AppendLoad(nil, seat))...)
		case b.Config().Map.At(at.Step(way)) == delivery.Water:
			commands[seat] = delivery.Wait()
		default:
			commands[seat] = delivery.Move(way)
		}
		commands[seat].Bid = 1 + b.random.IntN(3)
	}
	b.Step(commands)
}

func (b *brawl) someOf(packages []delivery.Package) (ids []int) {
	for _, p := range packages {
		if b.random.IntN(2) == 0 {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// tell updates the world, with the robots listed in a random order. It returns the packages whose drop it told late.
func (b *brawl) tell() (swapped []int) {
	events, rank := slices.Clone(b.Events()), b.random.Perm(brawlers+1)
	slices.SortStableFunc(events, func(x, y delivery.Event) int { return rank[x.Robot] - rank[y.Robot] })
	for _, e := range events {
		if e.Kind == delivery.Picked {
			b.handled[e.Package] = true
		}
	}
	for i := 1; b.dropsLate && i < len(events); i++ {
		if drop, move := events[i-1], events[i]; drop.Kind == delivery.Dropped && move.Kind == delivery.Moved && drop.Robot == move.Robot {
			events[i-1], events[i], swapped = move, drop, append(swapped, drop.Package)
			i++
		}
	}
	at := b.Robot(0).At
	b.world.Update(&delivery.View{Map: b.Config().Map, ID: 1, At: at, Here: b.AppendPile(nil, at), Events: events})
	return swapped
}

// truth says where each package still in the game is.
func (b *brawl) truth() map[int]delivery.Parcel {
	truth, m := map[int]delivery.Parcel{}, b.Config().Map
	for i := range m.Size() {
		for _, p := range b.AppendPile(nil, m.Point(i)) {
			truth[p.ID] = delivery.Parcel{Package: p, State: delivery.Lying, At: m.Point(i)}
		}
	}
	for seat := range brawlers {
		for _, p := range b.AppendLoad(nil, seat) {
			truth[p.ID] = delivery.Parcel{Package: p, State: delivery.Carried, Carrier: seat + 1}
		}
	}
	return truth
}

func (b *brawl) checkRobots(t *testing.T) {
	t.Helper()
	for seat := range brawlers {
		want := b.Robot(seat)
		got, alive := b.world.Player(seat + 1)
		if alive != want.Alive() || alive && (got.At != want.At || int64(got.Score) > want.Score) {
			t.Fatalf("turn %d: got %+v, want %+v", b.Turn(), got, want)
		}
		if load := slices.Collect(b.world.LoadOf(seat + 1)); len(load) != len(b.AppendLoad(nil, seat)) {
			t.Fatalf("turn %d: robot %d carries %v, want %v", b.Turn(), seat+1, load, b.AppendLoad(nil, seat))
		}
	}
	if got, want := int64(b.world.Self().Score), b.Robot(0).Score; got != want {
		t.Fatalf("turn %d: own score is %d, want %d", b.Turn(), got, want)
	}
}

func (b *brawl) checkPackages(t *testing.T) {
	t.Helper()
	truth := b.truth()
	for id, want := range truth {
		got, known := b.world.Parcel(id)
		if !known && !b.handled[id] {
			continue
		}
		if !got.Seen() {
			got.Package = want.Package
			if got.State == delivery.Unsure {
				got.State = delivery.Lying
			}
		}
		if got != want {
			t.Fatalf("turn %d: got %+v, want %+v, after %v", b.Turn(), got, want, b.Events())
		}
	}
	for got := range b.world.Parcels() {
		if _, left := truth[got.ID]; !left && (got.State == delivery.Carried || got.State == delivery.Lying && got.Seen()) {
			t.Fatalf("turn %d: got %+v, which has left the game", b.Turn(), got)
		}
	}
}

func TestWorldFollowsTheRules(t *testing.T) {
	var tally courier.Tally
	for seed := range uint64(300) {
		b := newBrawl(t, seed)
		for ; b.Alive(0) && b.Ending() == ""; b.step() {
			b.tell()
			b.checkRobots(t)
			b.checkPackages(t)
		}
		tally.Delivered += b.Tally().Delivered
		tally.Lost += b.Tally().Lost
	}
	if tally.Delivered < 100 || tally.Lost < 100 {
		t.Errorf("the games were too tame to show much: %+v", tally)
	}
}

// A late drop can be ambiguous, so a world may be wrong about a package until it sees or hears of it again.
func TestWorldMostlyFollowsAServerThatDropsLate(t *testing.T) {
	late, wrong := 0, 0
	for seed := range uint64(300) {
		b := newBrawl(t, seed)
		for b.dropsLate = true; b.Alive(0) && b.Ending() == ""; b.step() {
			swapped := b.tell()
			truth := b.truth()
			for _, id := range swapped {
				if want, left := truth[id]; left {
					late++
					if got, _ := b.world.Parcel(id); got.At != want.At {
						wrong++
					}
				}
			}
		}
	}
	if late < 1000 || wrong > late/10 {
		t.Errorf("misplaced %d of %d late drops", wrong, late)
	}
	t.Logf("misplaced %d of %d late drops", wrong, late)
}
