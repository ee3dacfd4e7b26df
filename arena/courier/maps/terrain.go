// Package maps supplies Courier's worlds: a few stock ones, and any number drawn from a seed.
package maps

import (
	"bytes"

	"github.com/robotalk/robotalk/arena/courier/internal/dice"
	"github.com/robotalk/robotalk/arena/courier/internal/region"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// How many squares there are to each feature of the terrain.
const (
	squaresPerLake  = 170
	squaresPerWall  = 80
	squaresPerDepot = 250
	squaresPerBase  = 190
	maxBases        = 100
)

// Terrain draws a map of lakes, walls, depots and bases, in which every open square can reach every other.
// Each side must be from 1 to delivery.MaxSide.
func Terrain(seed uint64, width, height int) delivery.Map {
	c := canvas{width, height, bytes.Repeat([]byte{byte(delivery.Open)}, width*height), dice.New(seed, dice.Terrain)}
	size := width * height
	for range size / squaresPerLake {
		c.lake()
	}
	for range size / squaresPerWall {
		c.wall()
	}
	for range size / squaresPerDepot {
		c.depot()
	}
	land := c.keepMainland()
	for range min(1+size/squaresPerBase, maxBases) {
		c.tiles[land[c.random.Below(len(land))]] = byte(delivery.Base)
	}
	return c.finish()
}

// canvas is a map being drawn.
type canvas struct {
	width, height int
	tiles         []byte // by Map.Index
	random        dice.Dice
}

func (c *canvas) anywhere() delivery.Point {
	return delivery.Point{X: c.random.Between(1, c.width), Y: c.random.Between(1, c.height)}
}

// fill paints a rectangle, given its south-west corner, as far as it is on the map.
func (c *canvas) fill(x, y, width, height int, tile delivery.Tile) {
	for row := max(y, 1); row < min(y+height, c.height+1); row++ {
		for column := max(x, 1); column < min(x+width, c.width+1); column++ {
			c.tiles[(row-1)*c.width+column-1] = byte(tile)
		}
	}
}

// lake floods the ground along a short random walk.
func (c *canvas) lake() {
	p := c.anywhere()
	for range c.random.Between(6, 22) {
		c.fill(p.X, p.Y, 3, 2, delivery.Water)
		p = p.Step(delivery.Direction(c.random.Below(4)))
	}
}

// wall builds a straight wall.
func (c *canvas) wall() {
	p, length := c.anywhere(), c.random.Between(3, 10)
	if c.random.Below(2) == 0 {
		c.fill(p.X, p.Y, length, 1, delivery.Wall)
	} else {
		c.fill(p.X, p.Y, 1, length, delivery.Wall)
	}
}

// depot builds a room with doors in its south and east walls, or its north and west, in a cleared yard.
func (c *canvas) depot() {
	p, width, height := c.anywhere(), c.random.Between(5, 9), c.random.Between(4, 6)
	c.fill(p.X-1, p.Y-1, width+2, height+2, delivery.Open)
	c.fill(p.X, p.Y, width, height, delivery.Wall)
	c.fill(p.X+1, p.Y+1, width-2, height-2, delivery.Open)
	side := c.random.Below(2)
	c.fill(p.X+c.random.Between(1, width-2), p.Y+side*(height-1), 1, 1, delivery.Open)
	c.fill(p.X+(1-side)*(width-1), p.Y+c.random.Between(1, height-2), 1, 1, delivery.Open)
}

// keepMainland walls up all open ground but the largest connected part, and lists that part's squares.
func (c *canvas) keepMainland() []int32 {
	m := c.finish()
	seen := make([]bool, m.Size())
	mainland, part := make([]int32, 0, m.Size()), make([]int32, 0, m.Size())
	for i, tile := range c.tiles {
		if seen[i] || tile != byte(delivery.Open) {
			continue
		}
		if part = region.Fill(part[:0], m, m.Point(i), seen); len(part) > len(mainland) {
			mainland, part = part, mainland
		}
		for _, square := range part {
			c.tiles[square] = byte(delivery.Wall)
		}
	}
	return mainland
}

func (c *canvas) finish() delivery.Map {
	rows := make([]string, c.height)
	for y := range c.height {
		rows[c.height-1-y] = string(c.tiles[y*c.width:][:c.width])
	}
	m, err := delivery.NewMap(rows...)
	if err != nil {
		panic(err) // the caller broke the limits on a side
	}
	return m
}
