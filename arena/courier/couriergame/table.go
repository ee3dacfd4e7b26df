package couriergame

import (
	"sync/atomic"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
)

type table struct {
	game    *Game
	entries []roster.Entry
	pulse   atomic.Uint64
}

// Open returns a table for many games.
func (g *Game) Open(entries []roster.Entry) (game.Table, error) {
	return &table{game: g, entries: entries}, nil
}

func (t *table) Play(matches []game.Match) error {
	for _, m := range matches {
		result, err := t.play(m)
		if err != nil {
			return err
		}
		for i, robot := range result.Robots {
			seat := &m.Seats[i]
			seat.Score, seat.Actions, seat.Ending, seat.Fault = robot.Score, int64(robot.Turns), ending(result, robot), robot.Fault
		}
	}
	return nil
}

func (t *table) play(m game.Match) (match.Result, error) {
	scenario, err := t.game.Scenario(m.Seed)
	if err != nil {
		return match.Result{}, err
	}
	t.pulse.Add(1)
	players := make([]match.Player, len(m.Seats))
	for i, seat := range m.Seats {
		players[i] = match.NewLocal(t.entries[seat.Entry].Courier, nil)
	}
	played, err := match.New(scenario, m.Seed, players)
	if err != nil {
		return match.Result{}, err
	}
	for played.Step() {
		t.pulse.Add(1)
	}
	return played.Finish(), nil
}

// Pulse changes with every turn, so that another goroutine can tell that a robot hangs.
func (t *table) Pulse() uint64 { return t.pulse.Load() }

func (t *table) Close() error { return nil }

func ending(result match.Result, robot match.Standing) game.Ending {
	switch {
	case robot.Fault != nil:
		return game.Faulted
	case robot.Death == courier.Quit, robot.Alive() && result.Ending == courier.NoPackages:
		return game.Finished
	case robot.Alive():
		return game.StillRunning
	default:
		return game.Destroyed
	}
}
