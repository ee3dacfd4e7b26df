package command

import (
	"fmt"
	"os"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

// playOne is run without --matches.
func (r *run) playOne(entries []roster.Entry) error {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	if err := r.story.findRobot(names); err != nil {
		return err
	}
	var (
		observers hunt.Observers
		trace     *report.Trace
		recorder  *huntreplay.Recorder
	)
	if r.trace {
		trace = report.NewTrace(os.Stdout, entries)
		observers = append(observers, trace)
	}
	if r.recorded() {
		recorder = huntreplay.NewRecorder(entries, r.story.options.Rounds)
		observers = append(observers, recorder)
	}
	single := huntgame.Single{Seed: r.seed, Entries: entries, Log: func(seat int, line string) {
		if recorder != nil {
			recorder.Log(seat, line)
		}
		if !r.story.explain { // which puts each line beside its turn
			fmt.Fprintln(os.Stderr, text.Printable(names[seat]+": "+line))
		}
	}}
	if len(observers) > 0 {
		single.Observer = observers
	}
	result, board, err := r.game.PlayOne(single)
	if err == nil && r.trace {
		err = trace.Flush()
	}
	if err == nil && recorder != nil {
		err = r.deliver(recorder.Finish(r.seed, result))
	}
	switch match := (report.Match{Seed: r.seed, Entries: entries, Result: result, Board: board}); {
	case err != nil || r.trace:
		return err
	case r.json:
		return cli.PrintJSON(match.JSON())
	default:
		return cli.Print(match.Text(cli.UseColour(os.Stdout)))
	}
}

// deliver saves before it shows, so that quitting loses nothing.
func (r *run) deliver(recording *huntreplay.Recording) error {
	if r.output.Wanted() {
		wrapped, err := recording.Replay()
		if err != nil {
			return err
		}
		if err := r.output.Deliver(wrapped); err != nil {
			return err
		}
	}
	return r.story.tell(recording)
}
