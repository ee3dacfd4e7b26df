package game

import (
	"bytes"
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
		program, standIn := p.pool.Program(spec), &p.standIns[i]
		p.programs[i] = program
		standIn.Hunt, standIn.Courier, standIn.Command, standIn.UserGo = program.Hunt, program.Courier, nil, false
	}
	return p
}

// BehindPipes returns entries that are safe to play in this process: each program, and each user's Go robot, gets a
// stand-in that asks a process of its own. They belong to one goroutine, which calls release when it has finished.
func BehindPipes(game roster.Game, entries []roster.Entry) (safe []roster.Entry, release func()) {
	p := newPipes(context.Background(), game, entries)
	return p.standIns, p.pool.Close
}

// Cast is BehindPipes for one match of Hunt with this seed and seating, and quicker. If it can, it has a worker play
// the match first, and the stand-ins repeat what the Go robots did there, as far as the worker got.
func Cast(game Game, entries []roster.Entry, seed uint64) (safe []roster.Entry, release func(), err error) {
	if !slices.ContainsFunc(entries, untrusted) {
		return entries, func() {}, nil
	}
	p := newPipes(context.Background(), game.Name(), entries)
	if !slices.ContainsFunc(entries, func(entry roster.Entry) bool { return entry.Command != nil }) {
		err = p.rehearse(game, entries, seed)
	}
	return p.standIns, p.pool.Close, err
}

func (p *pipes) rehearse(game Game, entries []roster.Entry, seed uint64) error {
	worker, err := newWorker(context.Background(), game, entries)
	if err != nil {
		return err
	}
	defer worker.stop()
	worker.order.Record = true
	match, tapes := Match{Seed: seed}, &pipe.Tapes{Seats: make([]bytes.Buffer, len(entries))}
	for i := range entries {
		match.Seats = append(match.Seats, Seat{Entry: i})
	}
	if err = worker.play([]Match{match}, tapes.Seats); err != nil && !errors.Is(err, errWorkerLost) {
		return err
	}
	tapes.Whole = err == nil
	for seat, program := range p.programs {
		if program != nil {
			program.PlayBack(tapes, seat)
		}
	}
	return nil
}
