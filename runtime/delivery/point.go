package delivery

import "strconv"

// Point is a square. (1,1) is the south-west corner, so the zero Point is on no map.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Step returns the square next to p in direction d.
func (p Point) Step(d Direction) Point {
	step := steps[d&3]
	return Point{p.X + step.X, p.Y + step.Y}
}

// Manhattan is the number of steps from p to q if nothing is in the way.
func (p Point) Manhattan(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// Toward returns the direction from p to q, and whether q is next to p.
func (p Point) Toward(q Point) (Direction, bool) {
	for d := range Direction(len(steps)) {
		if p.Step(d) == q {
			return d, true
		}
	}
	return North, false
}

// String writes p as "(x,y)".
func (p Point) String() string { return "(" + strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) + ")" }

// Direction is a compass point.
type Direction uint8

// The directions, clockwise. North is y+1 and East is x+1.
const (
	North Direction = iota
	East
	South
	West
)

var steps = [...]Point{North: {0, 1}, East: {1, 0}, South: {0, -1}, West: {-1, 0}}

// Directions returns all four, to range over.
func Directions() [4]Direction { return [...]Direction{North, East, South, West} }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// String returns d's letter in the protocol: N, E, S or W.
func (d Direction) String() string {
	if d > West {
		return "?"
	}
	return "NESW"[d : d+1]
}
