package hunt

import (
	"fmt"
	"slices"
	"sync"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/talk"
)

// Table plays matches one after another, and allocates nothing for them. Use one Table per goroutine.
type Table struct {
	// Observer, if set, is told of every turn. Matches without one pay nothing for it.
	Observer Observer
	// Log, if set, receives the lines that robots log.
	Log func(seat int, line string)

	settings Settings
	seats    [MaxRobots]seat
	seated   int
	current  int // whose turn it is
	players  [MaxRobots]Player
	grid
}

// seat is a robot in play. Its Player's Score is filled in only on request.
type seat struct {
	Player
	at     place
	held   runtime.Things
	smells bool
	senses runtime.Senses
	robot  runtime.Robot
	next   *seat // the ring of running robots
	number int
}

// NewTable checks the settings and lays out a board for them.
func NewTable(settings Settings) (*Table, error) {
	table := new(Table)
	if err := table.prepare(settings); err != nil {
		return nil, err
	}
	return table, nil
}

func (t *Table) prepare(settings Settings) (err error) {
	if settings, err = settings.Complete(); err != nil || settings == t.settings {
		return err
	}
	t.settings = settings
	if settings.Board != nil {
		t.lay(settings.Board)
	} else {
		t.lay(walledBoard(settings.Rows, settings.Columns))
	}
	return nil
}

// A new Table costs more than a match does.
var idleTables = sync.Pool{New: func() any { return new(Table) }}

// Play plays one match between one to four fresh robots, seated in the order given. Any goroutine may call it.
func Play(settings Settings, seed uint64, robots ...runtime.Robot) (Result, error) {
	table := idleTables.Get().(*Table)
	defer idleTables.Put(table)
	if err := table.prepare(settings); err != nil {
		return Result{}, err
	}
	result, err := table.Play(seed, robots...)
	result.Players = slices.Clone(result.Players)
	return result, err
}

// Play plays a match between one to four fresh robots, seated in the order given. The seed deals the board,
// unless the settings give one, and seeds the robots. The Result's Players are reused by the next match.
func (t *Table) Play(seed uint64, robots ...runtime.Robot) (Result, error) {
	if len(robots) < 1 || len(robots) > MaxRobots {
		return Result{}, fmt.Errorf("a match has 1 to %d robots, not %d", MaxRobots, len(robots))
	}
	t.setUp(seed, robots)
	if t.Observer != nil {
		t.playObserved()
	} else {
		t.playOut()
	}
	result := Result{Players: t.players[:t.seated]}
	for number, robot := range robots {
		if closer, ok := robot.(runtime.Closer); ok {
			t.seats[number].close(closer)
		}
		player := &result.Players[number]
		*player = t.Player(number)
		result.Rounds = max(result.Rounds, player.Actions, player.StoppedIn)
	}
	return result, nil
}

func (t *Table) setUp(seed uint64, robots []runtime.Robot) {
	t.reset()
	if t.settings.Board == nil {
		t.deal(seed)
	}
	t.seated = len(robots)
	for number, robot := range robots {
		s, home := &t.seats[number], homes(t.rows, t.columns)[number]
		*s = seat{}
		s.Square, s.Home, s.Facing, s.HP = home, home, firstHeadings[number], FullHP
		s.at, s.robot, s.number, s.next = t.place(home), robot, number, &t.seats[(number+1)%len(robots)]
		_, noseless := robot.(talk.Noseless)
		s.smells = !noseless || t.Observer != nil
		t.flipSolid(&s.at, occupied)
		if starter, ok := robot.(runtime.Starter); ok {
			t.start(s, starter, seed)
		}
	}
}

// Board returns the walls and items as they now lie.
func (t *Table) Board() *Board { return t.board() }

// Lying counts the items on a square.
func (t *Table) Lying(square Square) Items { return t.lying(square) }

// Seated is the number of robots in the match.
func (t *Table) Seated() int { return t.seated }

// Player returns how the robot in a seat, counted from 0, now stands.
func (t *Table) Player(seat int) Player {
	player := t.seats[seat].Player
	if !player.Banked {
		player.Score = t.Lying(player.Home).Total()
		if player.Square == player.Home {
			player.Score += player.Holding.Total()
		}
	}
	return player
}
