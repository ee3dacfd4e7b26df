package huntgame

import (
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/pipe"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

type table struct {
	rules   *hunt.Table
	entries []roster.Entry
	robots  []runtime.Robot
	begun   uint64 // matches
}

// Open returns a table for many matches.
func (g *Game) Open(entries []roster.Entry) (game.Table, error) { return g.open(entries) }

func (g *Game) open(entries []roster.Entry) (*table, error) {
	rules, err := hunt.NewTable(g.Rules)
	return &table{rules: rules, entries: entries}, err
}

func (t *table) Play(matches []game.Match) error {
	for _, match := range matches {
		result, err := t.play(match)
		if err != nil {
			return err
		}
		for i := range match.Seats {
			seat, player := &match.Seats[i], &result.Players[i]
			seat.Score, seat.Actions, seat.Ending, seat.Fault = int64(player.Score), int64(player.Actions), ending(player), player.Fault
		}
	}
	return nil
}

func (t *table) play(match game.Match) (hunt.Result, error) {
	t.robots = t.robots[:0]
	t.begun++
	for _, seat := range match.Seats {
		t.robots = append(t.robots, newRobot(&t.entries[seat.Entry]))
	}
	return t.rules.Play(match.Seed, t.robots...)
}

func newRobot(entry *roster.Entry) (robot runtime.Robot) {
	defer func() {
		if failure := recover(); failure != nil {
			robot = hunt.Broken{Fault: fault.From(failure)}
		}
	}()
	return pipe.NewHunt(entry.Hunt)
}

// Pulse implements game.Pulser, in the unsynchronised way of hunt.Table.Pulse.
//
//go:norace
func (t *table) Pulse() uint64 { return t.begun<<32 + t.rules.Pulse() }

func (t *table) Close() error { return nil }

// ending is what first ended a robot's play.
func ending(player *hunt.Player) game.Ending {
	switch {
	case player.Banked:
		return game.Finished
	case player.Fault != nil:
		return game.Faulted
	case player.Status == hunt.Destroyed:
		return game.Destroyed
	case player.Status == hunt.Finished:
		return game.FinishedAway
	default:
		return game.StillRunning
	}
}

// Single is one match, which can be followed turn by turn.
type Single struct {
	Seed     uint64
	Entries  []roster.Entry // in seat order
	Observer hunt.Observer  // or nil
	Log      func(seat int, line string)
}

// PlayOne plays a single match, and returns its result and the board as it was left.
func (g *Game) PlayOne(single Single) (hunt.Result, *hunt.Board, error) {
	entries, release, err := game.Cast(g, single.Entries, single.Seed)
	if err != nil {
		return hunt.Result{}, nil, err
	}
	defer release()
	t, err := g.open(entries)
	if err != nil {
		return hunt.Result{}, nil, err
	}
	defer t.Close()
	t.rules.Observer, t.rules.Log = single.Observer, single.Log
	match := game.Match{Seed: single.Seed}
	for entry := range single.Entries {
		match.Seats = append(match.Seats, game.Seat{Entry: entry})
	}
	result, err := t.play(match)
	return result, t.rules.Board(), err
}
