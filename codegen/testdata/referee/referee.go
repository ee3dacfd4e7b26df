// Referee plays each generated robot beside the interpreter, and prints every way in which they differ.
// The test that runs it adds a file that lists the trials.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/generated/hunter"
	"github.com/robotalk/robotalk/internal/testinterp"
	"github.com/robotalk/robotalk/runtime"
)

const stackLimit = 4

type trial struct {
	name, source string
	plain        bool
	robot        func() runtime.Robot
}

type turn struct {
	event  string
	line   int32
	frames []runtime.Frame
	depth  int
}

type diary []turn

func (*diary) Begin(*hunt.Table) {}

func (d *diary) Turn(_ *hunt.Table, played *hunt.Turn) {
	if played.Seat != 0 {
		return
	}
	entry := turn{event: played.Action.String(), line: played.Action.Line}
	if played.Fault != nil {
		entry.event += " " + played.Fault.Error()
	} else if inspector, ok := played.Robot.(runtime.Inspector); ok && played.Action.Kind != runtime.KindFinish {
		entry.frames, entry.depth = inspector.Stack(stackLimit)
	}
	*d = append(*d, entry)
}

func play(robot runtime.Robot, seed uint64) diary {
	var turns diary
	table, _ := hunt.NewTable(hunt.Settings{Rows: 7, Columns: 12})
	table.Observer = &turns
	if _, err := table.Play(seed, robot, hunter.New()); err != nil {
		panic(err)
	}
	return turns
}

// sameFrame lets generated code also show, as 0, a variable that does not exist yet.
func sameFrame(got, want runtime.Frame) bool {
	return got.Method == want.Method && got.Line == want.Line &&
		!slices.ContainsFunc(want.Variables, func(v runtime.Variable) bool { return !slices.Contains(got.Variables, v) }) &&
		!slices.ContainsFunc(got.Variables, func(v runtime.Variable) bool { return v.Value != 0 && !slices.Contains(want.Variables, v) })
}

func (t trial) judge(seed uint64, endings map[string]int) error {
	file, _ := frontend.Parse(t.name, []byte(t.source), syntax.Extended)
	got, want := play(t.robot(), seed), play(testinterp.New(file), seed)
	for i := range min(len(got), len(want)) {
		g, w := got[i], want[i]
		if g.event != w.event || !t.plain && (g.line != w.line || g.depth != w.depth || !slices.EqualFunc(g.frames, w.frames, sameFrame)) {
			return fmt.Errorf("round %d: got %+v, want %+v", i+1, g, w)
		}
	}
	if len(got) != len(want) {
		return fmt.Errorf("got %d turns, want %d", len(got), len(want))
	}
	if last := want[len(want)-1]; last.frames == nil {
		endings[last.event]++
	}
	return nil
}

func main() {
	endings, status := map[string]int{}, 0
	for _, t := range trials {
		for seed := range uint64(2) {
			if err := t.judge(seed, endings); err != nil {
				fmt.Printf("%s (plain: %v), seed %d: %v\n", t.name, t.plain, seed, err)
				status = 1
			}
		}
	}
	fmt.Println("endings:", endings)
	os.Exit(status)
}
