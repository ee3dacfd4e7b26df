package pipe

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/runtime"
)

func TestSensesSurviveThePipe(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		want := runtime.Senses{
			Row: random.IntN(1000), Column: random.IntN(1000), Distance: random.IntN(1000), Heading: runtime.Direction(random.IntN(4)),
			Seen: runtime.Thing(random.IntN(5)), Smelled: runtime.Things(random.IntN(32)), Held: runtime.Things(random.IntN(8)),
		}
		line := bytes.TrimSpace(appendSenses(nil, &want))
		if got, ok := parseSenses(line); !ok || got != want {
			t.Fatalf("%q gave %+v, want %+v", line, got, want)
		}
	}
}

func TestActions(t *testing.T) {
	for line, want := range map[string]runtime.Action{
		"move -3":                      runtime.Move(-3),
		"move 99999999999999999999999": runtime.Move(math.MaxInt32),
		"Turn  AROUND":                 runtime.Turn(runtime.Around),
		"take zap_gun":                 runtime.Take(runtime.ZapGun),
		"drop WALL":                    runtime.Drop(runtime.Wall),
		"zap @9":                       {Kind: runtime.KindZap, Line: 9},
		"finish":                       runtime.Finish(),
	} {
		written, _ := appendAction(nil, want)
		for _, line := range []string{line, strings.TrimSpace(string(written))} {
			if got, ok := parseAction([]byte(line)); !ok || got != want {
				t.Errorf("%q gave %+v, want %+v", line, got, want)
			}
		}
	}
	for _, line := range []string{"move", "move 1.5", "move 1 2", "turn up", "take", "zap FUEL", "zap @", "zap @-1", "fault", "done"} {
		if got, ok := parseAction([]byte(line)); ok {
			t.Errorf("%q gave %+v, want it refused", line, got)
		}
	}
}

// This is the robot's side of the conversation in docs/pipe.md, which programs in other languages rely on.
func TestConversation(t *testing.T) {
	const (
		arena = "start 7 log\nsense 1 1 east FUEL 4 WALL -\nsense 1 5 east WALL 14 FUEL,WALL -\nsense 1 5 east WALL 14 WALL FUEL\nend\n" +
			"start 8 quiet more\r\nsense 1 1 east ENEMY 1 - - more\r\nend\r\n"
		want = "file r.rt\nsource zap\nsource   zap\nrobotalk 1 hunt rover\nlog heading for the fuel\nmove 4\ntake FUEL\nfinish\ndone\n" +
			"fault nonsense \"turn 9\" is not an action\ndone\n"
	)
	var out strings.Builder
	err := ServeHunt(strings.NewReader(arena), &out, Profile{Name: "rover", File: "r.rt", Source: "zap\n  zap\n"}, func() runtime.Robot {
		return runtime.Script(func(b *runtime.Bot) {
			if b.Logf("heading for the fuel"); b.Seeing(runtime.Enemy) {
				b.Turn(9)
			}
			b.Move(b.Distance())
			b.Take(runtime.Fuel)
		})
	})
	if err != nil || out.String() != want {
		t.Errorf("got %v and\n%swant\n%s", err, &out, want)
	}
}

func TestTurnAllocatesNothing(t *testing.T) {
	line := make([]byte, 0, 100)
	senses := runtime.Senses{Row: 100, Smelled: 3}
	if allocations := testing.AllocsPerRun(10, func() {
		parseSenses(bytes.TrimSpace(appendSenses(line, &senses)))
		written, _ := appendAction(line, runtime.Turn(runtime.Left))
		parseAction(bytes.TrimSpace(written))
	}); allocations > 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
