// Package testbot has robots and worlds for tests.
package testbot

import (
	"fmt"
	"math/rand/v2"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Yard is a small world with one patch of water, in which robots keep meeting.
func Yard() courier.Config {
	m, err := delivery.NewMap(
		"...#~",
		".@...",
		"..@#.",
	)
	if err != nil {
		panic(err)
	}
	config := courier.Config{Map: m, Capacity: 20, Money: 400}
	for i, base := range m.Bases() {
		pile := courier.Pile{At: base}
		for j := range 15 {
			dest := delivery.Point{X: 1 + j%3, Y: 1 + j/3%3}
			pile.Packages = append(pile.Packages, delivery.Package{ID: 100*i + j, Dest: dest, Weight: 1 + j%8})
		}
		config.Piles = append(config.Piles, pile)
	}
	return config
}

// Fidget moves, picks, drops and bids at random, and keeps a diary of all that it is shown.
type Fidget struct {
	Diary  []string
	random *rand.Rand
}

// Next never walks into water, though it may be pushed there.
func (f *Fidget) Next(v *delivery.View) delivery.Command {
	if f.random == nil {
		f.random = rand.New(rand.NewPCG(uint64(v.ID), uint64(v.Map.Index(v.At))))
	}
	f.Diary = append(f.Diary, fmt.Sprint(*v))
	command := delivery.Wait()
	switch choice := f.random.IntN(7); {
	case choice == 4 || choice == 5:
		command = delivery.Pick(f.some(v.Here)...)
	case choice == 6:
		command = delivery.Drop(f.some(v.Load)...)
	case v.Map.At(v.At.Step(delivery.Direction(choice))) != delivery.Water:
		command = delivery.Move(delivery.Direction(choice))
	}
	return command.WithBid([]int{1, 1, 2, -1}[f.random.IntN(4)])
}

// some lists about half of the packages, and an id that may name none.
func (f *Fidget) some(packages []delivery.Package) []int {
	ids := []int{f.random.IntN(120)}
	for _, p := range packages {
		if f.random.IntN(2) == 0 {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Func is a robot made of its Next method.
type Func func(*delivery.View) delivery.Command

// Next calls f.
func (f Func) Next(v *delivery.View) delivery.Command { return f(v) }

// Maker returns a New function that gives robot itself.
func Maker(robot delivery.Robot) func() delivery.Robot {
	return func() delivery.Robot { return robot }
}
