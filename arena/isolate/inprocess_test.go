package isolate_test

import (
	goruntime "runtime"
	"testing"
	"time"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/generated/hunter"
	"github.com/robotalk/robotalk/runtime"
)

// inspection counts the turns in which each seat's robot could show its stack.
type inspection [hunt.MaxRobots]int

func (*inspection) Begin(*hunt.Table) {}

func (i *inspection) Turn(_ *hunt.Table, turn *hunt.Turn) {
	if _, ok := turn.Robot.(runtime.Inspector); ok {
		i[turn.Seat]++
	}
}

func TestIsolationLeavesNothingBehindAndHidesNoInspector(t *testing.T) {
	t.Setenv(arenaVariable, "1")
	before := goruntime.NumGoroutine()
	entries := []roster.Entry{
		{Arg: "hunter", Hunt: hunter.New},
		{Arg: "exit-sometimes", UserGo: true},
		{Arg: "dizzy", UserGo: true},
		{Command: []string{self(t), "program", "debugging"}},
	}
	rules := &huntgame.Game{Rules: hunt.Settings{Rounds: 20}}
	for _, seated := range [][]roster.Entry{entries[:3], entries} {
		var seen inspection
		result, _, err := rules.PlayOne(huntgame.Single{Entries: seated, Observer: &seen})
		if err != nil || seen[0] != 20 || result.Players[2].Fault != nil {
			t.Errorf("got %v, %d inspections and %+v", err, seen[0], result)
		}
		if _, err := (game.Series{Game: rules, Entries: seated, Matches: 10, Jobs: 2, Played: func(int) {}}).Play(); err != nil {
			t.Error(err)
		}
	}
	for deadline := time.Now().Add(10 * time.Second); goruntime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left, want %d", goruntime.NumGoroutine(), before)
		}
	}
}
