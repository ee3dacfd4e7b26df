package game

import (
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
)

// Recorder is a Game whose matches can be watched afterwards.
type Recorder interface {
	// Record plays one match between entries, seated in the order given.
	Record(entries []roster.Entry, seed uint64) (*replay.Replay, error)
}
