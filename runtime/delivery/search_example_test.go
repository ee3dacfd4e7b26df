package delivery_test

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime/delivery"
)

func ExamplePathfinder() {
	m, _ := delivery.NewMap(
		".....",
		".....",
		".~~~.",
	)
	dry := func(p delivery.Point) int {
		if m.NextToWater(p) {
			return 3
		}
		return 1
	}
	finder := delivery.NewPathfinder(m)
	from, to := delivery.Point{X: 1, Y: 2}, delivery.Point{X: 5, Y: 2}
	fmt.Println(finder.Path(nil, from, to, nil))
	fmt.Println(finder.Path(nil, from, to, dry))
	// Output:
	// [(2,2) (3,2) (4,2) (5,2)] true
	// [(1,3) (2,3) (3,3) (4,3) (5,3) (5,2)] true
}

func ExampleField() {
	m, _ := delivery.NewMap(
		"....@",
		".#...",
		".#@#.",
	)
	field := delivery.NewField(m)
	field.Reset(delivery.Point{X: 1, Y: 1}, nil)
	isBase := func(p delivery.Point) bool { return m.At(p) == delivery.Base }
	base, distance, _ := field.Nearest(isBase)
	fmt.Println("a nearest base is", distance, "steps away")
	fmt.Println(field.Distance(delivery.Point{X: 5, Y: 1}))
	path, _ := field.PathBack(nil, base)
	fmt.Println("the way home ends", path[len(path)-2:])
	// Output:
	// a nearest base is 6 steps away
	// 8 true
	// the way home ends [(1,2) (1,1)]
}

// In a Script, bot.EachTurn(world.Update) does the updating.
func ExampleWorld() {
	m, _ := delivery.NewMap("@...")
	var world delivery.World
	view := delivery.View{Map: m, ID: 1, Capacity: 50, At: delivery.Point{X: 1, Y: 1}}
	for _, events := range [][]delivery.Event{
		{{Robot: 1, Kind: delivery.Appeared, At: view.At}, {Robot: 2, Kind: delivery.Appeared, At: delivery.Point{X: 2, Y: 1}}},
		{{Robot: 1}, {Robot: 2, Kind: delivery.Picked, Package: 17}},
	} {
		view.Events = events
		world.Update(&view)
	}
	rival, _ := world.RivalAt(view.At.Step(delivery.East))
	for parcel := range world.LoadOf(rival.ID) {
		fmt.Println("robot", rival.ID, "carries", parcel.ID, "- weight known:", parcel.Seen())
	}
	// Output:
	// robot 2 carries 17 - weight known: false
}
