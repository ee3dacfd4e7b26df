package delivery_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/runtime/delivery"
)

func drawn(t *testing.T, rows ...string) delivery.Map {
	t.Helper()
	m, err := delivery.NewMap(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// eventsOf reads a reply in a short form, in which "P7" is "P 7" and "X2" is "X 2 Y 1".
func eventsOf(reply string) (events []delivery.Event) {
	robot := 0
	for _, word := range strings.Fields(reply) {
		number, _ := strconv.Atoi(word[1:])
		e := delivery.Event{Package: number}
		switch word[0] {
		case '#':
			robot = number
		case 'P':
			e.Kind = delivery.Picked
		case 'D':
			e.Kind = delivery.Dropped
		case 'X':
			e.Kind, e.At = delivery.Appeared, delivery.Point{X: number, Y: 1}
		default:
			e.Kind, e.Direction = delivery.Moved, delivery.Direction(strings.Index("NESW", word))
		}
		e.Robot = robot
		events = append(events, e)
	}
	return events
}

func describe(w *delivery.World) string {
	var parts []string
	for p := range w.Players() {
		parts = append(parts, fmt.Sprintf("#%d at %d", p.ID, p.At.X))
	}
	states := []string{"lying at", "carried by", "unsure at", "delivered at", "lost"}
	for p := range w.Parcels() {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d %s %d", p.ID, states[p.State], p.At.X+p.Carrier), " 0"))
	}
	return strings.Join(parts, ", ")
}

// Robot 1 looks on from the west end of a corridor.
func TestWorldReadsReplies(t *testing.T) {
	for _, c := range []struct{ name, replies, want string }{
		{"a push", "#2 X3 #3 X4; #2 #3 P7; #2 E #3 D7 E", "#2 at 4, #3 at 5, 7 lying at 4"},
		{"a move printed before its drop", "#2 X3 #3 X4; #2 #3 P7; #2 E #3 E D7", "#2 at 4, #3 at 5, 7 lying at 4"},
		{"a late drop at the water", "#2 X7 #3 X8; #2 #3 P7 P8; #3 E D7 #2 E", "#2 at 8, 7 lying at 8, 8 lost"},
		{"a move, then a blocked push", "#2 X2 #3 X3; #2 P7 #3; #2 W D7 #3 W", "#2 at 1, #3 at 2, 7 lying at 1"},
		{"a drop by choice", "#2 X3; #2 P7; #2 E; #2 D7", "#2 at 4, 7 unsure at 4"},
		{"a robot added", "; #5 X4; #5 E P9", "#5 at 5, 9 carried by 5"},
		{"positions repeated", "#2 X3; #2 X3 P7; #2 E X4; #2 X4", "#2 at 4, 7 carried by 2"},
		{"robots on one square", "#2 X3 #3 X4 #4 X4; #2 #3 P7 #4 P8; #2 E #3 D7 E #4 E D8", "#2 at 4, #3 at 5, #4 at 5, 7 lying at 4, 8 lying at 4"},
		{"a pick listed before the drop that allowed it", "#2 X3 #3 X3; #2 #3 P7; #2 P7 #3 D7", "#2 at 3, #3 at 3, 7 carried by 2"},
		{"a robot gone missing", "#2 X3; #2 P7; ", "7 lost"},
		{"a robot never placed", "; #9 E P7; #9 D7", "7 lost"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var w delivery.World
			m := drawn(t, "........~", "........~")
			for reply := range strings.SplitSeq(c.replies, ";") {
				w.Update(&delivery.View{Map: m, ID: 1, At: delivery.Point{X: 1, Y: 2}, Events: eventsOf("#1 " + reply)})
			}
			if got := strings.Replace(describe(&w), "#1 at 1, ", "", 1); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

// At the east wall, "#3 E D7" behind "#2 E" may be a late drop, or a move and then a push against the edge.
func TestWorldLearnsThatAServerDropsLate(t *testing.T) {
	const ambiguous = "#2 X4 #3 X5 P7; #2 E #3 E D7"
	for replies, want := range map[string]int{ambiguous: 6, "#2 X2 #3 X3 P8; #2 E #3 E D8;" + ambiguous: 5} {
		var w delivery.World
		for reply := range strings.SplitSeq(replies, ";") {
			w.Update(&delivery.View{Map: drawn(t, "......"), ID: 1, At: delivery.Point{X: 1, Y: 1}, Events: eventsOf("#1 " + reply)})
		}
		if got, _ := w.Parcel(7); got.At.X != want {
			t.Errorf("after %q, got %+v, want it at x=%d", replies, got, want)
		}
	}
}

func TestWorldBelievesItsEyes(t *testing.T) {
	var w delivery.World
	view := delivery.View{Map: drawn(t, "@.#."), ID: 1, Capacity: 5, At: delivery.Point{X: 1, Y: 1}}
	near := delivery.Package{ID: 7, Dest: delivery.Point{X: 2, Y: 1}, Weight: 5}
	cutOff := delivery.Package{ID: 8, Dest: delivery.Point{X: 4, Y: 1}, Weight: 5}
	for _, turn := range []struct {
		here []delivery.Package
		want string
		news int
	}{
		{[]delivery.Package{near}, "#1 at 1, 7 lying at 1", 1},
		{[]delivery.Package{near}, "#1 at 1, 7 lying at 1", 0},
		{[]delivery.Package{cutOff}, "#1 at 1, 7 lost, 8 lying at 1", 2},
	} {
		view.Here = turn.here
		w.Update(&view)
		news := 0
		for range w.News() {
			news++
		}
		if got := describe(&w); got != turn.want || news != turn.news {
			t.Errorf("got %q and %d news, want %q and %d", got, news, turn.want, turn.news)
		}
	}
	heavy := delivery.Package{Dest: near.Dest, Weight: 6}
	if !w.Deliverable(near) || w.Deliverable(cutOff) || w.Deliverable(heavy) {
		t.Error("only the package that is light and near should be deliverable")
	}
}
