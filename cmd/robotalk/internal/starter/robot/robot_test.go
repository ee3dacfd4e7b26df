package robot

import (
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
)

func TestBringsHomeWhatItSees(t *testing.T) {
	// The first robot starts in the top left corner, facing east.
	board, err := hunt.ParseBoard(`
		W W W W W W W
		W . . F . A W
		W . . . . . W
		W . . . . Z W
		W W W W W W W`)
	if err != nil {
		t.Fatal(err)
	}
	const seed = 1
	result, err := hunt.Play(hunt.Settings{Board: board, Rounds: 500}, seed, New())
	if err != nil {
		t.Fatal(err)
	}
	if me := result.Players[0]; me.Status != hunt.Finished || me.Score != 3 {
		t.Errorf("it is %v with a score of %d (fault: %v), want finished with 3", me.Status, me.Score, me.Fault)
	}
}
