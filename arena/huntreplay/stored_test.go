package huntreplay_test

import (
	"os"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/huntreplay/explain"
	"github.com/robotalk/robotalk/arena/huntreplay/watch"
	"github.com/robotalk/robotalk/arena/replay"
)

// Users' replays must open in every later release, so version1.replay is never made anew.
func TestAVersion1ReplayStillOpens(t *testing.T) {
	r := must(huntreplay.Open(must(replay.Read("testdata/version1.replay"))))
	var got strings.Builder
	if err := explain.Write(&got, r, explain.Options{Seat: explain.Everyone, Rounds: huntreplay.AllRounds(), Stack: true}); err != nil {
		t.Fatal(err)
	}
	if got.WriteString(explain.Endings(r.Robots)); got.String() != string(must(os.ReadFile("testdata/version1.txt"))) {
		t.Errorf("it now reads:\n%s", &got)
	}
}

func TestAVersion1ReplayIsStillDrawn(t *testing.T) {
	r := must(huntreplay.Open(must(replay.Read("testdata/version1.replay"))))
	show := watch.New(r, huntreplay.Rounds{First: 2, Last: 9}, 0, false)
	show.Step()
	const want = `Round 2 of 10
W W W W W W 
W . . 1>3<W 
W . W . . W 
W 4>----2<W 
W W W W W W 
   robot   score  holds  hp  this round
1  trip        0      1  10  move 2
2  killer      1      1  10  zap: hit waiter: 8 hit points left
3  victim      1      1  10  move 5: blocked by trip, and did not move
4  waiter      1      0   8  fault: panic: out of ideas (waiter.go:9)`
	if got := strings.Join(show.Frame(80, 23), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
