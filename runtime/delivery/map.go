package delivery

import (
	"errors"
	"fmt"
	"strings"
)

// Tile is what a square is made of. Its value is its character in map files.
type Tile byte

// The tiles.
const (
	Open  Tile = '.'
	Base  Tile = '@' // open, and packages start here
	Wall  Tile = '#'
	Water Tile = '~' // kills a robot that enters it
)

// Walkable reports whether a robot can stand on t.
func (t Tile) Walkable() bool { return t == Open || t == Base }

// Valid reports whether t is one of the four tiles.
func (t Tile) Valid() bool { return t.Walkable() || t == Wall || t == Water }

// MaxSide is the greatest width and height of a Map.
const MaxSide = 1000

// Map is the terrain. It never changes, and is cheap to copy.
type Map struct {
	width, height int
	tiles         string // by Index
}

// NewMap makes a map from rows as they are drawn: north first, each from west to east.
func NewMap(rows ...string) (Map, error) {
	if len(rows) == 0 || rows[0] == "" {
		return Map{}, errors.New("the map is empty")
	}
	width, height := len(rows[0]), len(rows)
	if width > MaxSide || height > MaxSide {
		return Map{}, fmt.Errorf("the map is %dx%d, and the limit is %dx%[3]d", width, height, MaxSide)
	}
	var tiles strings.Builder
	tiles.Grow(width * height)
	for y := 1; y <= height; y++ {
		row := rows[height-y]
		if len(row) != width {
			return Map{}, fmt.Errorf("row y=%d has %d squares, want %d", y, len(row), width)
		}
		for i := range width {
			if !Tile(row[i]).Valid() {
				return Map{}, fmt.Errorf("square %v is %q, want one of . @ # ~", Point{i + 1, y}, row[i])
			}
		}
		tiles.WriteString(row)
	}
	return Map{width, height, tiles.String()}, nil
}

// Width is the greatest x.
func (m Map) Width() int { return m.width }

// Height is the greatest y.
func (m Map) Height() int { return m.height }

// Size is the number of squares.
func (m Map) Size() int { return len(m.tiles) }

// Contains reports whether p is on the map.
func (m Map) Contains(p Point) bool {
	return uint(p.X-1) < uint(m.width) && uint(p.Y-1) < uint(m.height)
}

// Index numbers the squares from 0 to Size()-1, row by row from the south-west. p must be on the map.
func (m Map) Index(p Point) int { return (p.Y-1)*m.width + p.X - 1 }

// Point is the inverse of Index.
func (m Map) Point(index int) Point { return Point{index%m.width + 1, index/m.width + 1} }

// At returns the tile at p. Beyond the edge is Wall.
func (m Map) At(p Point) Tile {
	if !m.Contains(p) {
		return Wall
	}
	return Tile(m.tiles[m.Index(p)])
}

// Row returns the tiles whose second coordinate is y, from west to east.
func (m Map) Row(y int) string { return m.tiles[(y-1)*m.width : y*m.width] }

// Bases returns a new list of every base, in the order of Index.
func (m Map) Bases() []Point {
	bases := make([]Point, 0, strings.Count(m.tiles, string(Base)))
	for i := range len(m.tiles) {
		if Tile(m.tiles[i]) == Base {
			bases = append(bases, m.Point(i))
		}
	}
	return bases
}

// String draws m as in a map file.
func (m Map) String() string {
	var out strings.Builder
	for y := m.height; y >= 1; y-- {
		out.WriteString(m.Row(y))
		out.WriteByte('\n')
	}
	return out.String()
}
