package huntreplay_test

import (
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/huntreplay/explain"
	"github.com/robotalk/robotalk/arena/huntreplay/watch"
)

// A replay that was edited and packed again has a good checksum, so only Check stands between it and a panic.
func TestAnEditedReplayIsRefusedOrShown(t *testing.T) {
	good := must(open(match{settings: hunt.Settings{Rows: 7, Columns: 8, Rounds: 8}, seed: 3, entries: stockRobots()}.save()).Replay())
	parts := regexp.MustCompile(`-?\d+|\[[-\d,]*\]|"\w+"`).FindAllIndex(good.Match, -1)
	parts = append(parts, regexp.MustCompile(`-?\d+`).FindAllIndex(good.Match, -1)...)
	edits := []string{"0", "1", "-1", "5", "99", "2147483647", "-2147483648", "9223372036854775807", "null", "[]", "[1]", `"x"`}
	random := rand.New(rand.NewPCG(1, 2))
	refused, shown := 0, 0
	for range 3000 {
		edited, part := *good, parts[random.IntN(len(parts))]
		edited.Match = slices.Replace(slices.Clone(good.Match), part[0], part[1], []byte(edits[random.IntN(len(edits))])...)
		r, err := huntreplay.Open(&edited)
		if err != nil {
			refused++
			continue
		}
		shown++
		if err := explain.Write(io.Discard, r, explain.Options{Seat: explain.Everyone, Rounds: huntreplay.AllRounds(), Stack: true}); err != nil {
			t.Fatal(err)
		}
		for show := watch.New(r, huntreplay.AllRounds(), 0, true); show.Step(); {
			show.Frame(80, 24)
		}
	}
	if refused < 500 || shown < 100 {
		t.Errorf("%d edits were refused and %d shown, which tests too little of one or the other", refused, shown)
	}
}
