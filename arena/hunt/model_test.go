package hunt

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/runtime"
)

// model is the board square by square. As an Observer it checks every sense and every effect that the grid gives.
type model struct {
	t       *testing.T
	board   *Board
	items   map[Square]Items
	players []Player
	deaths  int
}

func (m *model) Begin(table *Table) {
	m.board, m.items, m.players = table.Board(), map[Square]Items{}, nil
	for seat := range table.Seated() {
		m.players = append(m.players, table.Player(seat))
	}
}

func (m *model) lying(square Square) Items {
	items, changed := m.items[square]
	for item := 0; !changed && item < len(items); item++ {
		items[item] = int(m.board.At(square) >> item & 1)
	}
	return items
}

func (m *model) change(square Square, item runtime.Thing, by int) {
	items := m.lying(square)
	items[item] += by
	m.items[square] = items
}

func (m *model) robotOn(square Square) *Player {
	for i := range m.players {
		if m.players[i].Square == square && m.players[i].HP > 0 {
			return &m.players[i]
		}
	}
	return nil
}

func kinds(items Items) (things runtime.Things) {
	for item, count := range items {
		things |= runtime.Things(min(count, 1)) << item
	}
	return things
}

func (m *model) things(square Square, self *Player) runtime.Things {
	things := m.board.At(square)&(1<<runtime.Wall) | kinds(m.lying(square))
	if robot := m.robotOn(square); robot != nil && robot != self {
		things |= 1 << runtime.Enemy
	}
	return things
}

func (m *model) senses(p *Player) runtime.Senses {
	senses := runtime.Senses{Row: p.Row, Column: p.Column, Heading: p.Facing, Held: kinds(p.Holding), Distance: 1}
	for m.things(p.Ahead(p.Facing, senses.Distance), p) == 0 {
		senses.Distance++
	}
	for _, thing := range []runtime.Thing{runtime.ZapGun, runtime.Armor, runtime.Fuel, runtime.Wall, runtime.Enemy} {
		if m.things(p.Ahead(p.Facing, senses.Distance), p).Has(thing) {
			senses.Seen = thing
		}
	}
	for i := range 9 {
		senses.Smelled |= m.things(Square{p.Row - 1 + i/3, p.Column - 1 + i%3}, p)
	}
	return senses
}

func (m *model) apply(p *Player, senses runtime.Senses, action runtime.Action) {
	thing, seen := runtime.Thing(action.Arg), p.Ahead(p.Facing, senses.Distance)
	switch action.Kind {
	case runtime.KindMove:
		for left, step := int(action.Arg), max(-1, min(1, int(action.Arg))); left != 0; left -= step {
			next := p.Ahead(p.Facing, step)
			if things := m.things(next, p); things.Has(runtime.Wall) || things.Has(runtime.Enemy) {
				break
			}
			p.Square = next
		}
	case runtime.KindTurn:
		p.Facing = []runtime.Direction{0, 1, 2, 3, p.Facing + 3, p.Facing + 1, p.Facing + 2}[action.Arg] % 4
	case runtime.KindTake:
		if thing.IsItem() && m.lying(p.Square)[thing] > 0 {
			m.change(p.Square, thing, -1)
			p.Holding[thing]++
		}
	case runtime.KindDrop:
		if thing.IsItem() && p.Holding[thing] > 0 {
			m.change(p.Square, thing, 1)
			p.Holding[thing]--
		}
	case runtime.KindZap:
		if victim := m.robotOn(seen); senses.Holding(runtime.ZapGun) && victim != nil {
			if victim.HP = max(0, victim.HP-2+min(1, victim.Holding[runtime.Armor])); victim.HP == 0 {
				victim.Holding = Items{}
				m.deaths++
			}
		} else if senses.Holding(runtime.ZapGun) && senses.Seen.IsItem() {
			m.change(seen, senses.Seen, -1)
		}
	}
}

func (m *model) Turn(table *Table, turn *Turn) {
	player := &m.players[turn.Seat]
	senses := m.senses(player)
	if turn.Senses != senses || player.HP == 0 {
		m.t.Fatalf("round %d, seat %d with %d hp: sensed %+v, want %+v", turn.Round, turn.Seat, player.HP, turn.Senses, senses)
	}
	m.apply(player, senses, turn.Action)
	for seat, want := range m.players {
		got := table.Player(seat)
		if got.Square != want.Square || got.Facing != want.Facing || got.HP != want.HP || got.Holding != want.Holding ||
			table.Lying(got.Square) != m.lying(got.Square) {
			m.t.Fatalf("round %d, after %v by seat %d: seat %d is %+v, want %+v", turn.Round, turn.Action, turn.Seat, seat, got, want)
		}
	}
}

// rover acts at random, but often enough to some purpose that items pile up and robots die. It also spoils its senses.
type rover struct{ *rand.Rand }

func (r rover) Next(senses *runtime.Senses) runtime.Action {
	defer func() { *senses = runtime.Senses{Row: -1, Smelled: 255, Held: 255} }()
	if senses.Seeing(runtime.Enemy) && r.IntN(4) > 0 {
		return runtime.Zap()
	}
	thing := runtime.Thing(r.IntN(5))
	return []runtime.Action{
		runtime.Move(senses.Distance), runtime.Move(r.IntN(300) - 150), runtime.Move(r.IntN(5) - 2), runtime.Move(int(int32(r.Uint32()))),
		runtime.Turn(runtime.Direction(r.IntN(7))), runtime.Turn(runtime.Direction(r.IntN(7))),
		runtime.Take(thing), runtime.Take(thing % 3), runtime.Take(thing % 3), runtime.Drop(thing), runtime.Zap(),
	}[r.IntN(11)]
}

// sparseBoard has inner walls, and lines of sight that cross several lanes.
func sparseBoard(t *testing.T, random *rand.Rand, rows, columns int) *Board {
	empty := walledBoard(rows, columns)
	var text strings.Builder
	for i, things := range empty.squares {
		square := Square{i / columns, i % columns}
		if things == 0 && random.IntN(max(rows, columns)) < 2 && square.Row > 1 && square.Row < rows-2 {
			things = 1 << random.IntN(4)
		}
		if text.WriteByte(Letter(things)); square.Column == columns-1 {
			text.WriteByte('\n')
		}
	}
	board, err := ParseBoard(text.String())
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestGridAgreesWithASquareBySquareModel(t *testing.T) {
	random, check := rand.New(rand.NewPCG(1, 2)), &model{t: t}
	for _, size := range []Square{{5, 5}, {6, 9}, {16, 20}, {32, 33}, {63, 64}, {64, 65}, {128, 129}, {5, 1000}, {1000, 5}, {200, 200}, {1000, 1000}} {
		for _, board := range []*Board{nil, sparseBoard(t, random, size.Row, size.Column)} {
			table, err := NewTable(Settings{Rows: size.Row, Columns: size.Column, Board: board, Rounds: 1500})
			if err != nil {
				t.Fatal(err)
			}
			table.Observer = check
			for seed := range uint64(3) {
				robots := []runtime.Robot{rover{random}, rover{random}, rover{random}, rover{random}}
				if _, err := table.Play(seed, robots[seed:]...); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if check.deaths == 0 {
		t.Error("no robot was destroyed, so that rule went unchecked")
	}
}
