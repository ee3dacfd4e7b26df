package maps

import (
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/dice"
	"github.com/robotalk/robotalk/arena/courier/internal/region"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Size is how large a world to generate.
type Size struct{ Width, Height, Packages int }

// DefaultSize fits a terminal, and one good robot clears it with the default money.
func DefaultSize() Size { return Size{Width: 38, Height: 20, Packages: 80} }

// Generate draws a whole world from a seed, with the default capacity and money. Size must be within the game's limits.
func Generate(seed uint64, size Size) courier.Config {
	m := Terrain(seed, size.Width, size.Height)
	return courier.Config{
		Map: m, Piles: Piles(seed, m, size.Packages, courier.DefaultCapacity),
		Capacity: courier.DefaultCapacity, Money: courier.DefaultMoney,
	}
}

const packagesPerAddress = 4

// Piles draws packages onto m's bases, or returns nil if it has none. Each weighs up to half the capacity,
// and goes to one of a few addresses that can be walked to from its base.
func Piles(seed uint64, m delivery.Map, packages, capacity int) []courier.Pile {
	random := dice.New(seed, dice.Packages)
	bases := depots(m, 1+packages/packagesPerAddress, &random)
	if len(bases) == 0 {
		return nil
	}
	var piles []courier.Pile
	for id := range packages {
		base := &bases[random.Below(len(bases))]
		if base.pile == 0 {
			piles = append(piles, courier.Pile{At: base.at})
			base.pile = len(piles)
		}
		pile := &piles[base.pile-1]
		pile.Packages = append(pile.Packages, delivery.Package{
			ID: id, Dest: base.addresses[random.Below(len(base.addresses))], Weight: random.Between(1, max(1, capacity/2)),
		})
	}
	return piles
}

// depot is a base and where its packages may go.
type depot struct {
	at        delivery.Point
	addresses []delivery.Point // shared by the bases that can reach each other
	pile      int              // from 1, once it has one
}

// depots lists m's bases, and draws up to that many addresses for each connected part of the map that has any.
func depots(m delivery.Map, addresses int, random *dice.Dice) []depot {
	var found []depot
	reached := make([]bool, m.Size())
	part := make([]int32, 0, m.Size())
	for _, base := range m.Bases() {
		if part = region.Fill(part[:0], m, base, reached); len(part) == 0 {
			continue
		}
		drawn := make([]delivery.Point, min(addresses, len(part)))
		for i := range drawn {
			drawn[i] = m.Point(int(part[random.Below(len(part))]))
		}
		for _, square := range part {
			if p := m.Point(int(square)); m.At(p) == delivery.Base {
				found = append(found, depot{at: p, addresses: drawn})
			}
		}
	}
	return found
}
