package game

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime/fault"
)

// errWorkerLost means that a worker died or stalled. It says nothing of whose fault that was.
var errWorkerLost = errors.New("the worker was lost")

// order is the first thing that a worker is told: the table to open.
type order struct {
	Game     roster.Game
	Settings []byte
	Entries  []orderedEntry
	Record   bool // send a tape for each Go robot
}

type orderedEntry struct {
	Arg   []byte       // nil if it never plays there; bytes, as a file's name need not be UTF-8
	Fault *fault.Fault // if it only faults
}

// worker is a child that plays whole batches of matches. It is started when it is needed.
type worker struct {
	ctx     context.Context
	order   order
	patient bool // a turn may take as long as it may behind a pipe

	process *isolate.Process
	frames  *frames
	batch   []byte
}

func newWorker(ctx context.Context, game Game, entries []roster.Entry) (*worker, error) {
	if _, err := isolate.ReadLimits(); err != nil {
		return nil, err
	}
	settings, err := game.Settings()
	w := &worker{ctx: ctx, order: order{Game: game.Name(), Settings: settings, Entries: make([]orderedEntry, len(entries))}}
	for i, entry := range entries {
		if w.order.Entries[i].Fault = entry.Fault; entry.Fault == nil && entry.Command == nil && entry.Problem == "" {
			w.order.Entries[i].Arg = []byte(entry.Arg)
		}
	}
	return w, err
}

func (w *worker) start() error {
	order, err := json.Marshal(w.order)
	if err != nil {
		return err
	}
	process, failure := isolate.Start(w.ctx, isolate.Spec{Self: true, Tentative: true, Command: []string{WorkerCommand}})
	if failure != nil {
		return errWorkerLost
	}
	w.process, w.frames = process, &frames{in: bufio.NewReader(process), out: process}
	_, err = w.ask(order, process.Limits.Start(), nil)
	return err
}

// play fills in the results of matches, and the tapes if the order is to record.
func (w *worker) play(matches []Match, tapes []bytes.Buffer) error {
	if w.process == nil {
		if err := w.start(); err != nil {
			return err
		}
	}
	patience := w.process.Limits.Turn
	if !w.patient {
		patience = max(patience/4, 3*pulseEvery) // giving up too soon costs a replay, and faults nobody
	}
	w.batch = appendLineUps(w.batch[:0], matches)
	results, err := w.ask(w.batch, patience, tapes)
	if err == nil && !readResults(results, matches) {
		return w.lose()
	}
	return err
}

func (w *worker) ask(request []byte, patience time.Duration, tapes []bytes.Buffer) ([]byte, error) {
	w.process.Expect(patience)
	defer w.process.Rest()
	if w.frames.write(frameRequest, request) != nil {
		return nil, w.lose()
	}
	for {
		switch kind, body, err := w.frames.read(); {
		case err != nil:
			return nil, w.lose()
		case kind == frameAlive:
			w.process.Expect(patience)
		case kind == frameAnswer:
			return body, nil
		case kind == frameError:
			return nil, errors.New(string(body))
		case kind >= frameTape && int(kind-frameTape) < len(tapes):
			tapes[kind-frameTape].Write(body)
		default:
			return nil, w.lose()
		}
	}
}

func (w *worker) lose() error {
	w.process.Kill()
	w.process = nil
	return errWorkerLost
}

func (w *worker) stop() {
	if w.process != nil {
		w.process.Stop()
	}
}
