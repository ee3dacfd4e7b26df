package huntreplay

import (
	"strings"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
)

// A recording ends with the round in which it reaches this many turns. Any usual match up to 200 by 200 fits.
const maxTurns = 500_000

// Recorder is a hunt.Observer that records one match.
type Recorder struct {
	narrator
	entries []roster.Entry
	rounds  Rounds
	table   *hunt.Table
	match   Match
	turns   int
	cells   []int32 // as they now stand; nil until they are needed

	outcomes   table[Outcome]
	stacks     [hunt.MaxRobots]*stackRecorder
	logs, kept [hunt.MaxRobots]replay.Log // with and without the lines of the turn in progress
}

// NewRecorder returns a Recorder of some rounds of a match between entries, in seat order.
func NewRecorder(entries []roster.Entry, rounds Rounds) *Recorder {
	r := &Recorder{entries: entries, rounds: rounds, match: Match{FirstRound: rounds.First, Tracks: make([]Track, len(entries))}}
	r.players = make([]hunt.Player, len(entries))
	for _, entry := range entries {
		r.names = append(r.names, entry.Name)
	}
	return r
}

// Log records a line that a robot logged.
func (r *Recorder) Log(seat int, line string) { r.logs[seat].Add(r.turns+1, line) }

// Begin notes the first position.
func (r *Recorder) Begin(table *hunt.Table) {
	if r.table = table; r.rounds.First == 1 {
		r.readAll()
	}
}

// Turn records a turn, if its round is wanted.
func (r *Recorder) Turn(_ *hunt.Table, turn *hunt.Turn) {
	if turn.Round >= r.rounds.First && turn.Round <= r.rounds.Last {
		r.record(turn)
		r.kept[turn.Seat] = r.logs[turn.Seat]
		return
	}
	r.logs[turn.Seat] = r.kept[turn.Seat]
	if turn.Round == r.rounds.First-1 { // any turn of this round may prove to be its last
		r.readAll()
	}
}

// readAll makes the match as it stands the recording's first position.
func (r *Recorder) readAll() {
	board := r.table.Board()
	r.match.Rows, r.match.Columns, r.match.Start = board.Rows(), board.Columns(), Changes{}
	r.cells = make([]int32, r.match.cellCount())
	start := &r.match.Start
	start.begin()
	r.readPlayers(start)
	for row := range board.Rows() {
		for column := range board.Columns() {
			switch square := (hunt.Square{Row: row, Column: column}); {
			case board.At(square).Has(runtime.Wall):
				start.set(r.cells, r.match.cellOf(square)+int(runtime.Wall), 1)
			case board.At(square) != 0:
				r.readItems(start, square)
			}
		}
	}
}

func (r *Recorder) readPlayers(changes *Changes) {
	for seat := range r.players {
		r.players[seat] = r.table.Player(seat)
		p := &r.players[seat]
		for cell, value := range [cellsPerRobot]int{
			cellRow: p.Row, cellColumn: p.Column, cellFacing: int(p.Facing), cellStatus: int(p.Status), cellHP: p.HP, cellScore: p.Score,
			cellHolding: p.Holding[runtime.Fuel], p.Holding[runtime.Armor], p.Holding[runtime.ZapGun],
		} {
			changes.set(r.cells, seat*cellsPerRobot+cell, int32(value))
		}
	}
}

func (r *Recorder) readItems(changes *Changes, square hunt.Square) {
	for item, count := range r.table.Lying(square) {
		changes.set(r.cells, r.match.cellOf(square)+item, int32(count))
	}
}

func (r *Recorder) record(turn *hunt.Turn) {
	track := &r.match.Tracks[turn.Seat]
	track.Changes.begin()
	r.readPlayers(&track.Changes)
	squares, touched := int32(0), turn.After.Square
	switch turn.Action.Kind {
	case runtime.KindMove:
		squares = turn.Action.Arg
	case runtime.KindZap:
		touched = turn.Target
	}
	r.readItems(&track.Changes, touched)

	track.Outcome = append(track.Outcome, r.outcomes.index(r.outcome(turn)))
	track.Squares = append(track.Squares, squares)
	track.Line = append(track.Line, turn.Action.Line)
	track.Seen = append(track.Seen, int32(turn.Senses.Seen))
	track.Distance = append(track.Distance, int32(turn.Senses.Distance))
	track.Smelled = append(track.Smelled, int32(turn.Senses.Smelled))

	if inspector, ok := turn.Robot.(runtime.Inspector); ok {
		if r.stacks[turn.Seat] == nil {
			r.stacks[turn.Seat] = newStackRecorder(inspector)
		}
		r.stacks[turn.Seat].record(turn.Action.Kind)
	}
	if r.turns++; r.turns == maxTurns {
		r.rounds.Last = turn.Round
	}
}

// Finish returns the recording of a match that has ended.
func (r *Recorder) Finish(seed uint64, result hunt.Result) *Recording {
	if r.turns == 0 { // it ended before the rounds that were wanted
		r.readAll()
		r.match.FirstRound = result.Rounds + 1
	}
	r.match.Rounds, r.match.Outcomes = result.Rounds, r.outcomes.list
	recording := &Recording{Seed: seed, Match: &r.match}
	told := report.Match{Entries: r.entries, Result: result}
	for seat, entry := range r.entries {
		home := result.Players[seat].Home
		if r.match.Tracks[seat].Home = [2]int{home.Row, home.Column}; r.stacks[seat] != nil {
			r.match.Tracks[seat].Stacks = r.stacks[seat].finish()
		}
		recording.Robots = append(recording.Robots, replay.Robot{
			Name: entry.Name, File: entry.File[strings.LastIndexAny(entry.File, `/\`)+1:], // a replay is for sharing; folders are not
			Source: entry.Source, Log: r.kept[seat],
			Score: int64(result.Players[seat].Score), Won: result.Won(seat), Ending: told.Ending(seat),
		})
	}
	return recording
}

// table lists each value once.
type table[T comparable] struct {
	list    []T
	indexes map[T]int32
}

func (t *table[T]) index(value T) int32 {
	index, known := t.indexes[value]
	if !known {
		if t.indexes == nil {
			t.indexes = map[T]int32{}
		}
		index = int32(len(t.list))
		t.list, t.indexes[value] = append(t.list, value), index
	}
	return index
}
