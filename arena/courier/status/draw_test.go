package status

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func at(x, y int) delivery.Point { return delivery.Point{X: x, Y: y} }

func yard() Scene {
	return Scene{
		Map: testbot.Yard().Map, Turn: 12, Left: 9, HasPile: func(p delivery.Point) bool { return p == at(3, 1) },
		Robots: []Robot{{1, "ace", at(1, 3), 40, ""}, {2, "日本\x1b[2J", at(5, 1), 7, ""}, {3, "late", at(5, 3), 0, "drowned"}},
		Money:  988, Capacity: 20, Load: []delivery.Package{{ID: 17, Dest: at(1, 1), Weight: 5}},
		Plan: delivery.Plan{Goal: at(4, 2), Path: []delivery.Point{at(2, 3), at(3, 3), at(3, 2), at(4, 2), at(-1, 900)}, Note: "to\tbase"},
	}
}

func TestDraw(t *testing.T) {
	scene := yard()
	want := []string{
		" 1  ace  score 40  money 988  load 5/20  turn 12  at (1,3)  left 9",
		"goal (4,2) to base   carrying 17>(1,1)",
		"1 * * ##~~",
		". @ * X . ",
		"+ . $ ##2 ",
		" 1  ace 40   2  日本\uFFFD[2J 7   3  late 0 (out)  ",
	}
	if got := scene.Draw(80, 24, false); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestDrawFitsAnyTerminalAndShowsTheRobot(t *testing.T) {
	scene, colours := yard(), regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, scene.Map = range []delivery.Map{maps.Terrain(1, 300, 200), maps.Terrain(1, 70, 9)} {
		for _, scene.Robots[0].At = range []delivery.Point{at(1, 1), at(33, 8), at(scene.Map.Width(), scene.Map.Height())} {
			for _, size := range [][2]int{{80, 24}, {19, 7}, {2, 5}, {1, 1}, {0, 0}, {700, 300}} {
				lines := scene.Draw(size[0], size[1], true)
				for i := range lines {
					if lines[i] = colours.ReplaceAllString(lines[i], ""); text.Width(lines[i]) > size[0] || i >= size[1] {
						t.Fatalf("%v has no room for line %d, %q", size, i, lines[i])
					}
				}
				if size[1] > captionRows && !strings.Contains(strings.Join(lines[2:len(lines)-1], ""), "1") {
					t.Errorf("%v does not show the robot at %v", size, scene.Robots[0].At)
				}
			}
		}
	}
}
