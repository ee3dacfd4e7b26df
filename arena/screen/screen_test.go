package screen

import (
	"slices"
	"strings"
	"testing"
)

func TestAWindowHoldsItsFocusAndStaysOnTheBoard(t *testing.T) {
	for size := 1; size < 40; size++ {
		for room := -1; room < 45; room++ {
			for focus := range size {
				first, count := Window(focus, size, room)
				if first < 0 || first+count > size || focus < first || focus >= first+count || count != max(1, min(size, room)) {
					t.Fatalf("Window(%d, %d, %d) = %d, %d", focus, size, room, first, count)
				}
			}
		}
	}
}

func TestKeysAreRead(t *testing.T) {
	var got []key
	readKeys(strings.NewReader(" é\x1b[C\x1bOD\x1b[Z+\x03q"), func(pressed key) { got = append(got, pressed) })
	if want := []key{keyPause, keyForward, keyBack, keyFaster, keyInterrupt, keyQuit}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

type counter struct{ steps, most int }

func (c *counter) Frame(int, int) []string { return nil }

func (c *counter) Step() bool {
	c.steps++
	return c.steps <= c.most
}

func TestAShowKeepsItsPaceAndIsLeftAloneOnceOver(t *testing.T) {
	show := &counter{most: 15}
	p := player{show: show, speed: 10}
	tick := func(times int) {
		for range times {
			p.tick()
		}
	}
	tick(31)
	p.press(keyPause)
	if tick(31); show.steps != 10 {
		t.Errorf("%d steps in a second of play and a second of pause", show.steps)
	}
	p.press(keyPause)
	if tick(90); show.steps != 16 || p.over < lastLook {
		t.Errorf("asked for %d steps, and over for %v", show.steps, p.over)
	}
}
