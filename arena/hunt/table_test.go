package hunt

import (
	"math/rand/v2"
	"testing"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

type always runtime.Action

func (a always) Next(*runtime.Senses) runtime.Action { return runtime.Action(a) }

func TestASeedAlwaysNamesTheSameBoard(t *testing.T) {
	const want = "" +
		"W W W W W W W W W W W\n" +
		"W . . . . . A . A . W\n" +
		"W . . . F F . . . . W\n" +
		"W . . . . . . . . . W\n" +
		"W . . . . . . . . Z W\n" +
		"W . . Z . . . . . . W\n" +
		"W W W W W W W W W W W\n"
	if board, err := Deal(7, 7, 11); err != nil || board.String() != want {
		t.Errorf("got\n%v%v", board, err)
	}
}

func TestNonsenseFaultsOnlyItsRobot(t *testing.T) {
	for _, action := range []always{
		{Kind: runtime.KindFault}, {Kind: 99}, {Kind: runtime.KindTurn, Arg: 7}, {Kind: runtime.KindTurn, Arg: -1},
		{Kind: runtime.KindTake, Arg: 256}, {Kind: runtime.KindDrop, Arg: 5},
	} {
		result, _ := Play(Settings{Rounds: 9}, 1, action, always{})
		if bad, good := result.Players[0], result.Players[1]; bad.Fault == nil || bad.Fault.Cause != fault.Nonsense || good.Actions != 9 {
			t.Errorf("%+v: got %+v", action, result)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for _, settings := range []Settings{{Rows: 4}, {Columns: 1001}, {Rows: -1}, {Rounds: -1}} {
		if _, err := Play(settings, 1, always{}); err == nil {
			t.Errorf("%+v was accepted", settings)
		}
	}
	for _, robots := range []int{0, 5} {
		if _, err := Play(Settings{}, 1, make([]runtime.Robot, robots)...); err == nil {
			t.Errorf("%d robots were accepted", robots)
		}
	}
}

func TestPlayForgetsTheMatchBefore(t *testing.T) {
	play := func(settings Settings) Player {
		result, _ := Play(settings, 3, rover{rand.New(rand.NewPCG(1, 1))})
		return result.Players[0]
	}
	first := play(Settings{})
	play(Settings{Rows: 70, Columns: 9})
	if again := play(Settings{}); again != first {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

func TestMatchesAllocateNothing(t *testing.T) {
	table, _ := NewTable(Settings{})
	random := rand.New(rand.NewPCG(1, 2))
	robots := []runtime.Robot{rover{random}, rover{random}, rover{random}, rover{random}}
	if allocations := testing.AllocsPerRun(50, func() { _, _ = table.Play(random.Uint64(), robots...) }); allocations > 0 {
		t.Errorf("a match allocates %v times", allocations)
	}
}
