package huntreplay_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/runtime"
)

// flail does every kind of action at random, and in the end may finish or fault.
func flail(b *runtime.Bot) {
	for random := b.Rand(); random.IntN(300) > 0; {
		thing := runtime.Thing(random.IntN(4))
		actions := []runtime.Action{
			runtime.Move(random.IntN(7) - 2), runtime.Turn(runtime.Direction(random.IntN(7))),
			runtime.Take(thing), runtime.Take(thing), runtime.Drop(thing), runtime.Zap(),
		}
		b.Do(actions[random.IntN(len(actions))])
	}
	if b.Rand().IntN(2) == 0 {
		panic("tired")
	}
}

// witness writes down how things stand after each turn, to be held against a Cursor.
type witness struct {
	rounds  []int
	moments []string
	turns   []string
}

func (w *witness) Begin(table *hunt.Table) {
	w.moments = append(w.moments, moment(table.Board().Rows(), table.Board().Columns(), table.Seated(), table.Board().At, table.Player))
}

func (w *witness) Turn(table *hunt.Table, turn *hunt.Turn) {
	var frames []runtime.Frame
	if inspector, ok := turn.Robot.(runtime.Inspector); ok && turn.Action.Kind < runtime.KindFinish {
		frames, _ = inspector.Stack(100)
	}
	board, senses := table.Board(), turn.Senses
	w.rounds = append(w.rounds, turn.Round)
	w.moments = append(w.moments, moment(board.Rows(), board.Columns(), table.Seated(), board.At, table.Player))
	w.turns = append(w.turns, fmt.Sprint(turn.Round, turn.Seat, turn.Action.Line, turn.Action.String(), senses.Seen, senses.Distance, senses.Smelled, frames))
}

func moment(rows, columns, seats int, at func(hunt.Square) runtime.Things, player func(int) hunt.Player) string {
	var out []byte
	for i := range rows * columns {
		out = append(out, 'a'+byte(at(hunt.Square{Row: i / columns, Column: i % columns})))
	}
	for seat := range seats {
		p := player(seat)
		out = fmt.Appendln(out, p.Square, p.Facing, p.Status, p.HP, p.Score, p.Holding)
	}
	return string(out)
}

func latestTurn(cursor *huntreplay.Cursor) string {
	turn := cursor.Turn()
	recorded, _ := cursor.Stack(turn.Seat)
	var frames []runtime.Frame
	for _, frame := range recorded {
		var variables []runtime.Variable
		for _, v := range frame.Variables {
			variables = append(variables, v.Variable)
		}
		frames = append(frames, runtime.Frame{Method: frame.Method, Line: frame.Line, Variables: variables})
	}
	return fmt.Sprint(turn.Round, turn.Seat, int32(turn.Line), turn.Action, turn.Seen, turn.Distance, turn.Smelled, frames)
}

// checkAgainstPlay steps through m's recording to its end and back, comparing each moment with the real one.
func checkAgainstPlay(t *testing.T, m match) {
	t.Helper()
	var seen witness
	m.also = []hunt.Observer{&seen}
	r := open(m.save())
	skipped, _ := slices.BinarySearch(seen.rounds, m.rounds.First)
	wanted, _ := slices.BinarySearch(seen.rounds[skipped:], min(m.rounds.Last, r.Rounds)+1)

	cursor := r.Cursor()
	compare := func() {
		step := skipped + cursor.Step()
		if got := moment(r.Rows, r.Columns, len(r.Robots), cursor.At, cursor.Player); got != seen.moments[step] {
			t.Fatalf("seed %d, after %d turns:\n%s\nwant\n%s", m.seed, step, got, seen.moments[step])
		}
		if cursor.Step() > 0 && latestTurn(cursor) != seen.turns[step-1] {
			t.Fatalf("seed %d: turn %s, want %s", m.seed, latestTurn(cursor), seen.turns[step-1])
		}
	}
	for compare(); cursor.Forward(r.Rounds); {
		compare()
	}
	if cursor.Step() != wanted {
		t.Fatalf("seed %d: %d turns are recorded, want %d", m.seed, cursor.Step(), wanted)
	}
	for cursor.Back() {
		compare()
	}
}

func TestARecordingIsTheMatchInBothDirections(t *testing.T) {
	crowded := must(hunt.ParseBoard("WWWWWW\nWZAZZW\nWFWZAW\nWZFZZW\nWWWWWW"))
	flailers := slices.Repeat([]roster.Entry{script("flail", flail)}, 4)
	for seed := range uint64(24) {
		rounds := []huntreplay.Rounds{huntreplay.AllRounds(), {First: 2, Last: 2}, {First: 90, Last: 150}, {First: 5000, Last: 5001}}[seed%4]
		checkAgainstPlay(t, match{seed: seed, entries: stockRobots(), rounds: rounds})
		checkAgainstPlay(t, match{settings: hunt.Settings{Board: crowded, Rounds: 400}, seed: seed, entries: flailers[:4-seed%3], rounds: rounds})
	}
}
