package huntreplay_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
)

// hoarder is an Inspector with any number of calls, and of variables in its main program.
type hoarder struct {
	idle
	depth     int
	variables []runtime.Variable
	churn     *rand.Rand // if set, changes every variable in every turn
	asked     int
}

func newHoarder(depth, variables int) *hoarder {
	h := &hoarder{depth: depth}
	for i := range variables {
		h.variables = append(h.variables, runtime.Variable{Name: "v" + strconv.Itoa(i), Value: int32(i)})
	}
	return h
}

func (h *hoarder) entries() []roster.Entry {
	return []roster.Entry{{Name: "hoarder", Hunt: func() runtime.Robot { return h }}}
}

func (h *hoarder) Stack(limit int) (frames []runtime.Frame, depth int) {
	h.asked++
	for i := 0; h.churn != nil && i < len(h.variables); i++ {
		h.variables[i].Value = int32(h.churn.Uint32())
	}
	for i := range min(h.depth, limit) - 1 {
		frames = append(frames, runtime.Frame{Method: "dive", Line: 5, Variables: []runtime.Variable{{Name: "n", Value: int32(h.asked + i)}}})
	}
	return append(frames, runtime.Frame{Line: 1, Variables: h.variables}), h.depth
}

func TestDeepAndWideStacksStaySmall(t *testing.T) {
	for _, c := range []struct{ depth, variables, frames, more int }{{10_000, 3, 16, 0}, {1, 5000, 1, 4500}} {
		file := match{entries: newHoarder(c.depth, c.variables).entries()}.save()
		r := open(file)
		cursor := r.Cursor()
		for cursor.Forward(r.Rounds) {
			frames, skipped := cursor.Stack(0)
			if len(frames) != c.frames || skipped != c.depth-c.frames || frames[len(frames)-1].More != c.more {
				t.Fatalf("%+v: turn %d has %d frames, and skips %d", c, cursor.Step(), len(frames), skipped)
			}
		}
		if len(file) > 10_000 || cursor.Step() != 960 {
			t.Errorf("%+v: %d bytes for %d turns", c, len(file), cursor.Step())
		}
	}
}

func TestCostlyStacksAreSampled(t *testing.T) {
	const rounds = 20_000
	still, churning := newHoarder(1, 10_000), newHoarder(1, 400)
	churning.churn = rand.New(rand.NewPCG(1, 2))
	for name, h := range map[string]*hoarder{"still": still, "churning": churning} {
		file := match{settings: hunt.Settings{Rounds: rounds}, entries: h.entries()}.save()
		late := 0
		for _, call := range open(file).Tracks[0].Stacks.Call[rounds-1000:] {
			late += min(int(call), 1)
		}
		if h.asked > rounds/10 || len(file) > 1<<20 || late < 10 {
			t.Errorf("%s: asked %d times, %d of them late in the match, for %d bytes", name, h.asked, late, len(file))
		}
	}
}

// quitter must not be asked for its stack once it has stopped.
type quitter struct {
	*hoarder
	stop func() runtime.Action
}

func (q quitter) Next(*runtime.Senses) runtime.Action {
	if q.asked == 2 {
		return q.stop()
	}
	return runtime.Move(0)
}

func TestNoStackIsAskedForAtAFaultOrAFinish(t *testing.T) {
	for _, stop := range []func() runtime.Action{runtime.Finish, func() runtime.Action { panic("oops") }} {
		robot := quitter{newHoarder(1, 1), stop}
		r := open(match{entries: []roster.Entry{{Name: "quitter", Hunt: func() runtime.Robot { return robot }}}}.save())
		if robot.asked != 2 || r.LastRound() != 3 {
			t.Errorf("asked %d times in %d turns", robot.asked, r.LastRound())
		}
	}
}
