package runtime_test

import (
	"fmt"
	"log"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
)

// corridor is a board with two FUEL in front of the first robot.
func corridor() hunt.Settings {
	board, err := hunt.ParseBoard(`
		W W W W W W W
		W . . F . F W
		W . . . . . W
		W . . . . . W
		W W W W W W W`)
	if err != nil {
		log.Fatal(err)
	}
	return hunt.Settings{Board: board}
}

func ExampleScript() {
	robot := runtime.Script(func(b *runtime.Bot) {
		home := b.Column()
		for b.Seeing(runtime.Fuel) {
			b.Move(b.Distance())
			b.Take(runtime.Fuel)
		}
		b.Move(home - b.Column())
	})

	result, err := hunt.Play(corridor(), 1, robot)
	if err != nil {
		log.Fatal(err)
	}
	me := result.Players[0]
	fmt.Println(me.Status, "with", me.Score, "after", me.Actions, "actions")
	// Output: finished with 2 after 5 actions
}

// grabber takes the FUEL that it walks to. Its field says where it has got to.
type grabber struct{ arrived bool }

func (g *grabber) Next(senses *runtime.Senses) runtime.Action {
	switch {
	case g.arrived:
		g.arrived = false
		return runtime.Take(runtime.Fuel)
	case senses.Seeing(runtime.Fuel):
		g.arrived = true
		return runtime.Move(senses.Distance)
	}
	return runtime.Finish()
}

// A robot that implements Next itself is as fast as a compiled RoboTalk one.
func ExampleRobot() {
	result, err := hunt.Play(corridor(), 1, new(grabber))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("it holds", result.Players[0].Holding[runtime.Fuel])
	// Output: it holds 2
}

// A robot can be tested with no board, by telling it what it senses.
func ExampleSenses() {
	robot := new(grabber)
	fmt.Println(robot.Next(&runtime.Senses{Seen: runtime.Fuel, Distance: 4}))
	fmt.Println(robot.Next(&runtime.Senses{Seen: runtime.Wall, Distance: 1}))
	// Output:
	// move 4
	// take FUEL
}

func ExampleBot_Logf() {
	table, err := hunt.NewTable(corridor())
	if err != nil {
		log.Fatal(err)
	}
	table.Log = func(seat int, line string) { fmt.Printf("seat %d: %s\n", seat, line) }
	_, err = table.Play(1, runtime.Script(func(b *runtime.Bot) {
		b.Logf("I see %v, %d away", b.Senses().Seen, b.Distance())
	}))
	if err != nil {
		log.Fatal(err)
	}
	// Output: seat 0: I see FUEL, 2 away
}

func ExampleBot_Rand() {
	wander := func(b *runtime.Bot) {
		for range 20 {
			b.Move(b.Rand().IntN(b.Distance()))
			b.Turn(runtime.Right)
		}
	}
	endOn := func(seed uint64) hunt.Square {
		result, err := hunt.Play(corridor(), seed, runtime.Script(wander))
		if err != nil {
			log.Fatal(err)
		}
		return result.Players[0].Square
	}
	first, again, other := endOn(7), endOn(7), endOn(8)
	fmt.Println("same seed, same match:", first == again)
	fmt.Println("other seed, same match:", first == other)
	// Output:
	// same seed, same match: true
	// other seed, same match: false
}
