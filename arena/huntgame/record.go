package huntgame

import (
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
)

// Record plays one match between entries, seated in the order given, and returns its replay.
func (g *Game) Record(entries []roster.Entry, seed uint64) (*replay.Replay, error) {
	recorder := huntreplay.NewRecorder(entries, huntreplay.AllRounds())
	result, _, err := g.PlayOne(Single{Seed: seed, Entries: entries, Observer: recorder, Log: recorder.Log})
	if err != nil {
		return nil, err
	}
	return recorder.Finish(seed, result).Replay()
}
