package delivery

import (
	"fmt"
	"testing"
)

func TestScript(t *testing.T) {
	var lines []string
	robot := Script(func(b *Bot) {
		b.EachTurn(func(v *View) { b.Logf("turn %d", v.Turn) })
		b.Show(Plan{Note: "fetching"})
		b.Pick(b.Here[0].ID)
		b.Do(Move(West).WithBid(b.Money))
	})
	robot.(Starter).Start(Setup{Log: func(line string) { lines = append(lines, line) }})
	var commands []Command
	for turn := 1; turn <= 3; turn++ {
		commands = append(commands, robot.Next(&View{Turn: turn, Money: 10 - turn, Here: []Package{{ID: 17}}}))
	}
	got := fmt.Sprint(commands, lines, robot.(Planner).Plan().Note)
	if want := fmt.Sprint([]Command{Pick(17), Move(West).WithBid(8), Quit()}, []string{"turn 1", "turn 2", "turn 3"}, "fetching"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMapCoordinates(t *testing.T) {
	m, err := NewMap("#.~", ".@.")
	if err != nil {
		t.Fatal(err)
	}
	base := m.Bases()[0]
	for p, want := range map[Point]Tile{
		{2, 1}: Base, base.Step(North).Step(East): Water, base.Step(North).Step(West): Wall, base.Step(South): Wall, {4, 1}: Wall, {1, 1}: Open,
	} {
		if got := m.At(p); got != want {
			t.Errorf("at %v: got %c, want %c", p, got, want)
		}
	}
}
