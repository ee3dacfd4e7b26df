package couriergame

import (
	"fmt"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/record"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
)

// Single is one game, which can be followed turn by turn.
type Single struct {
	Scenario *courier.Scenario
	Seed     uint64
	Entries  []roster.Entry          // in seat order
	Guests   []match.Player          // seated after them
	Log      func(name, line string) // or nil
	Record   bool

	// Begin sets these.
	Match *match.Match
	Names []string // by seat

	recorder *record.Recorder
	logs     []replay.Log
	release  func()
}

// Begin seats the robots. Unless it fails, the caller must call Finish.
func (s *Single) Begin() (err error) {
	s.logs = make([]replay.Log, len(s.Entries)+len(s.Guests))
	var players []match.Player
	entries, release := game.BehindPipes(roster.Courier, s.Entries)
	for seat, entry := range entries {
		s.Names = append(s.Names, entry.Name)
		players = append(players, match.NewLocal(entry.Courier, func(line string) { s.log(seat, line) }))
	}
	for _, guest := range s.Guests {
		players = append(players, guest)
		s.Names = append(s.Names, fmt.Sprintf("player%d", len(players)))
	}
	if s.Match, err = match.New(s.Scenario, s.Seed, players); err != nil {
		release()
		return err
	}
	if s.release = release; s.Record {
		s.recorder = record.New(s.Match)
	}
	return nil
}

func (s *Single) log(seat int, line string) {
	if s.Log != nil {
		s.Log(s.Names[seat], line)
	}
	if !s.Record {
		return
	}
	turn := 1
	if s.recorder != nil {
		turn += s.recorder.Game().Turns
	}
	s.logs[seat].Add(turn, line)
}

// Step plays a turn, or reports false if the game is over.
func (s *Single) Step() bool {
	played := s.Match.Step()
	if played && s.Record {
		s.recorder.Turn()
	}
	return played
}

// Finish plays what is left of the game.
func (s *Single) Finish() match.Result {
	defer s.release()
	for s.Match.Game().Ending() == "" {
		s.Step()
	}
	return s.Match.Finish()
}

// Replay returns the recording of a finished game.
func (s *Single) Replay(result match.Result) (*replay.Replay, error) {
	robots := make([]replay.Robot, len(result.Robots))
	for seat, r := range result.Robots {
		ending := fmt.Sprintf("played to the end, and scored %d", r.Score)
		if !r.Alive() {
			ending = fmt.Sprintf("scored %d, and went out in turn %d (%s)", r.Score, r.Turns, r.Fate())
		}
		robots[seat] = replay.Robot{Name: s.Names[seat], Score: r.Score, Won: result.Won(seat), Ending: ending, Log: s.logs[seat]}
	}
	return replay.New(roster.Courier, s.Seed, robots, s.recorder.Game())
}

// Record plays one game, and returns its replay.
func (g *Game) Record(entries []roster.Entry, seed uint64) (*replay.Replay, error) {
	scenario, err := g.Scenario(seed)
	if err != nil {
		return nil, err
	}
	single := Single{Scenario: scenario, Seed: seed, Entries: entries, Record: true}
	if err := single.Begin(); err != nil {
		return nil, err
	}
	return single.Replay(single.Finish())
}
