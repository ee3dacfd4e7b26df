package maps

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/files"
	"github.com/robotalk/robotalk/arena/courier/internal/region"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// checkDeliverable fails unless the world is valid and one robot could deliver each package.
func checkDeliverable(t *testing.T, config courier.Config, packages int) {
	t.Helper()
	if _, err := courier.NewScenario(config); err != nil {
		t.Fatal(err)
	}
	m := config.Map
	for _, pile := range config.Piles {
		reached := make([]bool, m.Size())
		region.Fill(nil, m, pile.At, reached)
		for _, p := range pile.Packages {
			if packages--; m.At(pile.At) != delivery.Base || !reached[m.Index(p.Dest)] || p.Weight > config.Capacity {
				t.Fatalf("%v cannot be delivered from %v on\n%v", p, pile.At, m)
			}
		}
	}
	if packages != 0 {
		t.Errorf("%d packages too few", packages)
	}
}

func TestGeneratedWorldsCanBeCleared(t *testing.T) {
	for _, size := range []Size{DefaultSize(), {1, 1, 1}, {1, 300, 9}, {300, 1, 9}, {2, 100, 5}, {90, 70, 500}} {
		for seed := range uint64(40) {
			config := Generate(seed, size)
			checkDeliverable(t, config, size.Packages)
			m, open := config.Map, 0
			for i := range m.Size() {
				if m.At(m.Point(i)).Walkable() {
					open++
				}
			}
			if part := region.Fill(nil, m, m.Bases()[0], make([]bool, m.Size())); len(part) != open {
				t.Fatalf("%d of %d open squares are connected on\n%v", len(part), open, m)
			}
		}
	}
}

func TestPilesStayOnTheirOwnSideOfAWall(t *testing.T) {
	m, _ := delivery.NewMap("@..#..@", "...#...")
	checkDeliverable(t, courier.Config{Map: m, Piles: Piles(1, m, 40, 1), Capacity: 1}, 40)
}

func TestStockWorldsCanBeCleared(t *testing.T) {
	if len(Names()) != 3 {
		t.Fatalf("got the stock maps %v", Names())
	}
	for _, name := range Names() {
		m, piles, err := Stock(name)
		if err != nil {
			t.Fatal(err)
		}
		checkDeliverable(t, courier.Config{Map: m, Piles: piles, Capacity: courier.DefaultCapacity}, 60)
	}
}

// Tournaments' results depend on the world that a seed gives.
func TestGeneratorIsPinned(t *testing.T) {
	config := Generate(1, DefaultSize())
	sum := sha256.Sum256(append([]byte(config.Map.String()), files.FormatPiles(config.Piles)...))
	if got, want := fmt.Sprintf("%x", sum[:8]), "08331437df55537f"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
