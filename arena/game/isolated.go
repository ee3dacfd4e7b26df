package game

import (
	"context"
	"errors"
	"slices"

	"github.com/robotalk/robotalk/arena/pipe"
	"github.com/robotalk/robotalk/arena/roster"
)

// isolated is a table for entries that cannot all be trusted with this process. Matches with users' Go robots are
// played at full speed in a worker. One that the worker does not survive is played again here with each of them behind
// a pipe, which shows whose fault it was. So is any match with a program in it.
type isolated struct {
	ctx     context.Context
	entries []roster.Entry
	worker  *worker
	here    Table
	pipes   *pipes
	suspect []bool // the entry broke down in its last match, so the worker would only lose time on the next
}

func untrusted(entry roster.Entry) bool { return entry.UserGo || entry.Command != nil }

func openIsolated(ctx context.Context, game Game, entries []roster.Entry) (Table, error) {
	if !slices.ContainsFunc(entries, untrusted) {
		return game.Open(entries)
	}
	t := &isolated{ctx: ctx, entries: entries, pipes: newPipes(ctx, game.Name(), entries), suspect: make([]bool, len(entries))}
	var err error
	if t.worker, err = newWorker(ctx, game, entries); err == nil {
		t.here, err = game.Open(t.pipes.standIns)
	}
	return t, err
}

func (t *isolated) Play(matches []Match) error {
	for played, most := 0, len(matches); played < len(matches); {
		if err := t.ctx.Err(); err != nil {
			return err
		}
		rest := matches[played:]
		count := t.forWorker(rest[:min(most, len(rest))])
		if count > 0 {
			switch err := t.worker.play(rest[:count], nil); {
			case err == nil:
				played += count
				continue
			case !errors.Is(err, errWorkerLost):
				return err
			case count > 1:
				most = 1 // to find the match
				continue
			}
		}
		broke, err := t.playHere(rest[:1])
		if played++; err != nil {
			return err
		}
		if broke {
			return &Breakdown{Played: played}
		}
		if count > 0 {
			t.worker.patient = true // it was slow, not hung
		}
	}
	return nil
}

// forWorker counts the matches, from the first, that the worker should play.
func (t *isolated) forWorker(matches []Match) int {
	for i := range matches {
		needed := i > 0
		for _, seat := range matches[i].Seats {
			entry := &t.entries[seat.Entry]
			if entry.Command != nil || t.suspect[seat.Entry] {
				return i
			}
			needed = needed || entry.UserGo
		}
		if !needed {
			return 0
		}
	}
	return len(matches)
}

// playHere plays one match with stand-ins, and reports whether any robot broke down.
func (t *isolated) playHere(match []Match) (bool, error) {
	if err := errors.Join(t.here.Play(match), t.ctx.Err()); err != nil {
		return false, err
	}
	seats := match[0].Seats
	for _, seat := range seats {
		t.suspect[seat.Entry] = false
	}
	losses := t.pipes.pool.Losses()
	for _, loss := range losses {
		t.blame(seats, loss)
	}
	return len(losses) > 0, nil
}

// blame makes sure that a loss shows, even if it came after a harmless fault of the same robot.
func (t *isolated) blame(seats []Seat, loss pipe.Loss) {
	entry := slices.Index(t.pipes.programs, loss.Program)
	t.suspect[entry] = true
	if !slices.ContainsFunc(seats, func(seat Seat) bool { return seat.Entry == entry && Strikes(seat.Fault) > 0 }) {
		seats[slices.IndexFunc(seats, func(seat Seat) bool { return seat.Entry == entry })].Fault = loss.Fault
	}
}

func (t *isolated) Close() error {
	t.worker.stop()
	t.pipes.pool.Close()
	return t.here.Close()
}
