package huntreplay_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/stock"
	"github.com/robotalk/robotalk/runtime"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func script(name string, play func(*runtime.Bot)) roster.Entry {
	return roster.Entry{Name: name, Hunt: func() runtime.Robot { return runtime.Script(play) }}
}

func stockRobots() []roster.Entry {
	robots := roster.Roster{Stock: stock.Entries()}
	return must(robots.Find([]string{"sweeper", "wanderer", "hunter", "mapper"}, roster.Options{Game: roster.Hunt}))
}

type match struct {
	settings hunt.Settings
	seed     uint64
	entries  []roster.Entry
	rounds   huntreplay.Rounds // the zero value for all
	also     []hunt.Observer
}

func (m match) save() []byte {
	if m.rounds == (huntreplay.Rounds{}) {
		m.rounds = huntreplay.AllRounds()
	}
	recorder := huntreplay.NewRecorder(m.entries, m.rounds)
	game := huntgame.Game{Rules: must(m.settings.Complete())}
	result, _, err := game.PlayOne(huntgame.Single{Seed: m.seed, Entries: m.entries, Observer: append(hunt.Observers{recorder}, m.also...), Log: recorder.Log})
	if err != nil {
		panic(err)
	}
	return must(must(recorder.Finish(m.seed, result).Replay()).Encode())
}

func open(file []byte) *huntreplay.Recording {
	return must(huntreplay.Open(must(replay.Decode(bytes.NewReader(file)))))
}

func TestADefaultMatchIsUnder20KB(t *testing.T) {
	for seed := range uint64(30) {
		m := match{seed: seed, entries: stockRobots()}
		if file := m.save(); len(file) >= 20_000 || !bytes.Equal(file, m.save()) {
			t.Errorf("seed %d: %d bytes, or not the same ones twice", seed, len(file))
		}
	}
}

func TestLogsKeepToTheirTurnsAndRounds(t *testing.T) {
	counter := script("counter", func(b *runtime.Bot) {
		for round := 1; ; round++ {
			b.Logf("round %d", round)
			b.Move(0)
		}
	})
	r := open(match{entries: []roster.Entry{counter, counter}, rounds: huntreplay.Rounds{First: 3, Last: 4}}.save())
	want := []replay.LogLine{{Step: 2, Text: "round 3"}, {Step: 4, Text: "round 4"}}
	if got := r.Robots[1].Log.Lines; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnEndlessMatchIsCutAtTheEndOfARound(t *testing.T) {
	idlers := slices.Repeat([]roster.Entry{{Name: "idle", Hunt: func() runtime.Robot { return idle{} }}}, 3)
	r := open(match{settings: hunt.Settings{Rounds: 1_000_000}, entries: idlers}.save())
	if r.Rounds != 1_000_000 || r.LastRound() != 166_667 || len(r.Tracks[2].Outcome) != 166_667 {
		t.Errorf("%d of %d rounds are recorded", r.LastRound(), r.Rounds)
	}
	if note := r.Missing(huntreplay.AllRounds()); !strings.HasPrefix(note, "only rounds 1 to 166667 of 1000000") {
		t.Errorf("the note is %q", note)
	}
	if note := r.Missing(huntreplay.Rounds{First: 5, Last: 9}); note != "" {
		t.Errorf("of rounds that are there, the note is %q", note)
	}
}

type idle struct{}

func (idle) Next(*runtime.Senses) runtime.Action { return runtime.Move(0) }

func TestRoundsAreRead(t *testing.T) {
	last := huntreplay.AllRounds().Last
	for word, want := range map[string]huntreplay.Rounds{
		"20-30": {First: 20, Last: 30}, "7": {First: 7, Last: 7}, "20-": {First: 20, Last: last}, "-30": {First: 1, Last: 30},
		"": {}, "-": {}, "0": {}, "0-5": {}, "9-3": {}, "a-b": {}, "1-2-3": {}, "3-x": {},
	} {
		var got huntreplay.Rounds
		if err := got.Set(word); got != want || (err != nil) != (want == huntreplay.Rounds{}) {
			t.Errorf("%q is %v, %v; want %v", word, got, err, want)
		}
	}
}
