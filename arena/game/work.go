package game

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/arena/pipe"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
)

// WorkerCommand is the hidden command that a program which plays users' Go robots must answer by calling Work.
const WorkerCommand = "worker"

// pulseEvery is how often a worker says that turns are still being taken.
const pulseEvery = 50 * time.Millisecond

// Pulser is what the Table that a Game opens must also be.
type Pulser interface {
	// Pulse returns a number that changes with every turn. It is called from another goroutine, during Play.
	Pulse() uint64
}

// Work is all that a child of this program does. Given a game and a robot, it plays that robot behind a pipe.
// Given no arguments, it plays batches of matches.
func Work(args []string, robots *roster.Roster, games ...Game) error {
	return isolate.Work(func(in io.Reader, out io.Writer) error {
		if len(args) == 2 {
			entry, err := findLinked(robots, roster.Game(args[0]), args[1])
			if err != nil {
				return err
			}
			return Serve(in, out, entry)
		}
		frames := &frames{in: bufio.NewReader(in), out: out}
		if err := playBatches(frames, robots, games); !errors.Is(err, io.EOF) {
			return frames.write(frameError, []byte(err.Error()))
		}
		return nil
	})
}

// Serve plays a linked robot of either game as the far end of a pipe.
func Serve(in io.Reader, out io.Writer, entry roster.Entry) error {
	profile := pipe.Profile{Name: entry.Name, File: entry.File, Source: entry.Source}
	if entry.Hunt != nil {
		return pipe.ServeHunt(in, out, profile, entry.Hunt)
	}
	return pipe.ServeCourier(in, out, profile, entry.Courier)
}

func findLinked(robots *roster.Roster, game roster.Game, arg string) (roster.Entry, error) {
	found, err := robots.Find([]string{arg}, roster.Options{Game: game, Trust: true})
	if err != nil {
		return roster.Entry{}, err
	}
	if found[0].Problem != "" {
		return roster.Entry{}, errors.New(found[0].Problem)
	}
	return found[0], nil
}

func playBatches(frames *frames, robots *roster.Roster, games []Game) error {
	table, err := openOrdered(frames, robots, games)
	if err != nil {
		return err
	}
	pulser, ok := table.(Pulser)
	if !ok {
		return errors.New("the game's table has no Pulse")
	}
	go reportPulse(pulser, frames) // until the process ends
	var (
		batch   lineUps
		results []byte
	)
	for {
		if err := frames.write(frameAnswer, results); err != nil {
			return err
		}
		_, request, err := frames.read()
		if err != nil {
			return err
		}
		matches := batch.read(request)
		if err := table.Play(matches); err != nil {
			return err
		}
		isolate.Commit()
		results = appendResults(results[:0], matches)
	}
}

func openOrdered(frames *frames, robots *roster.Roster, games []Game) (Table, error) {
	var order order
	_, request, err := frames.read()
	if err == nil {
		err = json.Unmarshal(request, &order)
	}
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(games, func(game Game) bool { return game.Name() == order.Game })
	if at < 0 {
		return nil, fmt.Errorf("there is no game %q", order.Game)
	}
	if err := games[at].Restore(order.Settings); err != nil {
		return nil, err
	}
	var recorder pipe.Recorder
	entries := make([]roster.Entry, len(order.Entries))
	for i, ordered := range order.Entries {
		entry := &entries[i]
		if ordered.Fault != nil {
			entry.SeatFaulted(order.Game, ordered.Fault)
		} else if ordered.Arg != nil {
			if *entry, err = findLinked(robots, order.Game, string(ordered.Arg)); err != nil {
				return nil, err
			}
		}
		if newRobot := entry.Hunt; order.Record && entry.UserGo {
			entry.Hunt = func() runtime.Robot { return recorder.Record(newRobot, frameWriter{frames, frameTape + frameKind(i)}) }
		}
	}
	return games[at].Open(entries)
}

func reportPulse(table Pulser, frames *frames) {
	var last uint64
	for range time.Tick(pulseEvery) {
		if pulse := table.Pulse(); pulse != last {
			last = pulse
			_ = frames.write(frameAlive, nil) // the next answer will fail too
		}
	}
}
