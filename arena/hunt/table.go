package hunt

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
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
	settings, err := settings.Complete()
	if err != nil {
		return nil, err
	}
	board := settings.Board
	if board == nil {
		board = walledBoard(settings.Rows, settings.Columns)
	}
	table := new(Table)
	table.settings = settings
	table.lay(board)
	return table, nil
}

// Play plays one match between one to four fresh robots, seated in the order given.
func Play(settings Settings, seed uint64, robots ...runtime.Robot) (Result, error) {
	table, err := NewTable(settings)
	if err != nil {
		return Result{}, err
	}
	return table.Play(seed, robots...)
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

func (t *Table) start(s *seat, starter runtime.Starter, seed uint64) {
	defer func() {
		if failure := recover(); failure != nil {
			s.robot = Broken{fault.From(failure)}
		}
	}()
	setup := runtime.Setup{Seed: robotSeed(seed, s.number)}
	if t.Log != nil {
		setup.Log = func(line string) { t.Log(s.number, line) }
	}
	starter.Start(setup)
}

// robotSeed is one step of SplitMix64, so that a robot's draws do not repeat the board's or another seat's.
func robotSeed(seed uint64, seat int) uint64 {
	mixed := seed + uint64(seat+1)*0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>30) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>27) * 0x94d049bb133111eb
	return mixed ^ mixed>>31
}

// close records a panic as the robot's fault, if it is the first. The match is over, so no score changes.
func (s *seat) close(closer runtime.Closer) {
	defer func() {
		failure := recover()
		if failure == nil || s.Fault != nil {
			return
		}
		s.Fault = new(*fault.From(failure))
		s.Fault.Detail = "as its match ended: " + s.Fault.Detail
		if s.StoppedIn == 0 {
			s.StoppedIn = s.Actions
		}
		if s.Status != Destroyed {
			s.Status = Faulted
		}
	}()
	closer.Close()
}

// Broken stands in for a robot that could not start. It faults in its first turn.
type Broken struct{ Fault *fault.Fault }

// Next faults.
func (b Broken) Next(*runtime.Senses) runtime.Action { panic(b.Fault) }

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
