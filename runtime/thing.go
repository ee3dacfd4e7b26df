package runtime

import "strconv"

// Thing is what can be on a square.
type Thing uint8

// The things. The first three are items, which can be taken and dropped.
const (
	Fuel Thing = iota
	Armor
	ZapGun
	Wall
	Enemy
)

// IsItem reports whether t can be taken, and so scores.
func (t Thing) IsItem() bool { return t < Wall }

// String returns t's RoboTalk keyword.
func (t Thing) String() string { return word(t, "FUEL", "ARMOR", "ZAP_GUN", "WALL", "ENEMY") }

// Things is a set of kinds of thing: bit t stands for Thing t.
type Things uint8

// Has reports whether t is in the set.
func (s Things) Has(t Thing) bool { return s&(1<<t) != 0 }

// Direction is a compass point, or a way to turn.
type Direction uint8

// The compass points, clockwise, and then the ways to turn.
const (
	North Direction = iota
	East
	South
	West
	Left
	Right
	Around
)

// String returns d's RoboTalk keyword.
func (d Direction) String() string {
	return word(d, "north", "east", "south", "west", "left", "right", "around")
}

func word[E ~uint8](value E, words ...string) string {
	if int(value) < len(words) {
		return words[value]
	}
	return strconv.Itoa(int(value))
}
