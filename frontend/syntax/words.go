package syntax

// Thing is what a robot can see, smell, hold, take or drop.
type Thing uint8

// The things.
const (
	Fuel Thing = iota
	Armor
	ZapGun
	Wall
	Enemy
)

func (t Thing) String() string { return [...]string{"FUEL", "ARMOR", "ZAP_GUN", "WALL", "ENEMY"}[t] }

// Direction is a compass point or a way to turn.
type Direction uint8

// The directions.
const (
	North Direction = iota
	East
	South
	West
	Left
	Right
	Around
)

func (d Direction) String() string {
	return [...]string{"north", "east", "south", "west", "left", "right", "around"}[d]
}

// Sense is a test for a Thing.
type Sense uint8

// The senses.
const (
	Seeing Sense = iota
	Smelling
	Holding
)

func (s Sense) String() string { return [...]string{"seeing", "smelling", "holding"}[s] }

// GaugeKind is a number that a robot senses.
type GaugeKind uint8

// The gauges.
const (
	Distance GaugeKind = iota
	Row
	Column
)

func (g GaugeKind) String() string { return [...]string{"distance", "row", "column"}[g] }

// Operator joins numbers or conditions.
type Operator uint8

// The operators.
const (
	Plus Operator = iota
	Minus
	Times
	Divide
	Remainder
	Less
	LessOrEqual
	Equal
	NotEqual
	GreaterOrEqual
	Greater
	And
	Or
)

func (o Operator) String() string {
	return [...]string{"+", "-", "*", "/", "%", "<", "<=", "=", "!=", ">=", ">", "and", "or"}[o]
}
