package game

import (
	"context"
	"errors"
	"slices"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/arena/pipe"
	"github.com/robotalk/robotalk/arena/roster"
)

// pipes is a list of entries, with a stand-in for each that needs a process of its own.
type pipes struct {
	pool     *pipe.Pool
	programs []*pipe.Program // by entry; nil for those that play in this process
	standIns []roster.Entry
}

func newPipes(ctx context.Context, game roster.Game, entries []roster.Entry) *pipes {
	p := &pipes{pool: pipe.NewPool(ctx), programs: make([]*pipe.Program, len(entries)), standIns: slices.Clone(entries)}
	for i, entry := range entries {
		if !untrusted(entry) {
			continue
		}
		spec := isolate.Spec{Command: entry.Command}
		if entry.UserGo {
			spec = isolate.Spec{Self: true, Command: []string{WorkerCommand, "--", string(game), entry.Arg}, IfSilent: "it was blocked"}
		}
		p.programs[i] = p.pool.Program(spec)
		standIn(&p.standIns[i], p.programs[i])
	}
	return p
}

func standIn(entry *roster.Entry, program *pipe.Program) {
	entry.Hunt, entry.Courier, entry.Command, entry.UserGo = program.Hunt, program.Courier, nil, false
}

// BehindPipes returns entries that are safe to play in this process: each program, and each user's Go robot, gets a
// stand-in that asks a process of its own. They belong to one goroutine, which calls release when it has finished.
func BehindPipes(game roster.Game, entries []roster.Entry) (safe []roster.Entry, release func()) {
	p := newPipes(context.Background(), game, entries)
	return p.standIns, p.pool.Close
}

// Cast is BehindPipes for one match of Hunt with this seed and seating, and quicker. If it can, it has a worker play
// the match first, and the stand-ins repeat what the Go robots did there.
func Cast(game Game, entries []roster.Entry, seed uint64) (safe []roster.Entry, release func(), err error) {
	if slices.ContainsFunc(entries, untrusted) && !slices.ContainsFunc(entries, isProgram) {
		if safe, err = rehearse(game, entries, seed); !errors.Is(err, errWorkerLost) {
			return safe, func() {}, err
		}
	}
	safe, release = BehindPipes(game.Name(), entries)
	return safe, release, nil
}

func isProgram(entry roster.Entry) bool { return entry.Command != nil }

func rehearse(game Game, entries []roster.Entry, seed uint64) ([]roster.Entry, error) {
	worker, err := newWorker(context.Background(), game, entries)
	if err != nil {
		return nil, err
	}
	defer worker.stop()
	worker.order.Record = true
	match, tapes, safe := Match{Seed: seed}, make([]pipe.Tape, len(entries)), slices.Clone(entries)
	for i, entry := range entries {
		match.Seats = append(match.Seats, Seat{Entry: i})
		if entry.UserGo {
			standIn(&safe[i], tapes[i].Program())
		}
	}
	return safe, worker.play([]Match{match}, tapes)
}
