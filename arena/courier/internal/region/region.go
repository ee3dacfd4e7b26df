// Package region finds where robots can walk.
package region

import "github.com/robotalk/robotalk/runtime/delivery"

// Fill marks the unmarked squares that can be walked to from start, and appends them to squares. Both go by Map.Index.
// It takes a whole east-west run of squares at a time.
func Fill(squares []int32, m delivery.Map, start delivery.Point, reached []bool) []int32 {
	fresh := func(x, y int) bool {
		p := delivery.Point{X: x, Y: y}
		return m.At(p).Walkable() && !reached[m.Index(p)]
	}
	for stack := []delivery.Point{start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !fresh(p.X, p.Y) {
			continue
		}
		for fresh(p.X-1, p.Y) {
			p.X--
		}
		for wasAbove, wasBelow := false, false; fresh(p.X, p.Y); p.X++ {
			reached[m.Index(p)] = true
			squares = append(squares, int32(m.Index(p)))
			above, below := fresh(p.X, p.Y+1), fresh(p.X, p.Y-1)
			if above && !wasAbove {
				stack = append(stack, p.Step(delivery.North))
			}
			if below && !wasBelow {
				stack = append(stack, p.Step(delivery.South))
			}
			wasAbove, wasBelow = above, below
		}
	}
	return squares
}
