// Package match plays a game of Courier between players, wherever they run.
package match

import (
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/dice"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Play plays a whole game between robots in this process, seated in the order given.
func Play(config courier.Config, seed uint64, robots ...func() delivery.Robot) (Result, error) {
	scenario, err := courier.NewScenario(config)
	if err != nil {
		return Result{}, err
	}
	players := make([]Player, len(robots))
	for i, newRobot := range robots {
		players[i] = NewLocal(newRobot, nil)
	}
	m, err := New(scenario, seed, players)
	if err != nil {
		return Result{}, err
	}
	return m.Play(), nil
}

// Match is a game and its players.
type Match struct {
	game     *courier.Game
	seats    []seat
	commands []delivery.Command
}

type seat struct {
	player Player
	gone   bool // Leave has been called
	here   []delivery.Package
	fault  *fault.Fault
}

// New starts a game, and welcomes the players to it. The caller must call Finish.
func New(scenario *courier.Scenario, seed uint64, players []Player) (*Match, error) {
	game, err := scenario.NewGame(seed, len(players))
	if err != nil {
		return nil, err
	}
	m := &Match{game: game, seats: make([]seat, len(players)), commands: make([]delivery.Command, len(players))}
	config := scenario.Config()
	for i, player := range players {
		m.seats[i].player = player
		player.Join(Welcome{
			Intro:  wire.Intro{Map: config.Map, ID: i + 1, Capacity: config.Capacity, Money: config.Money},
			Events: game.Events(), Seed: RobotSeed(seed, i+1),
		})
	}
	return m, nil
}

// RobotSeed is the seed that the robot with an id is given in the game with a seed.
func RobotSeed(seed uint64, id int) uint64 {
	seeds := dice.New(seed, dice.Robots)
	for range uint(id-1) % courier.MaxRobots {
		seeds.Uint64()
	}
	return seeds.Uint64()
}

// Game returns the game, to look at between turns.
func (m *Match) Game() *courier.Game { return m.game }

// Command returns the last command of the robot in a seat.
func (m *Match) Command(seat int) delivery.Command { return m.commands[seat] }

// Plan returns what the robot in a seat shows of its plans.
func (m *Match) Plan(seat int) delivery.Plan {
	if planner, ok := m.seats[seat].player.(delivery.Planner); ok && !m.seats[seat].gone {
		return planner.Plan()
	}
	return delivery.Plan{}
}

// Step plays a turn, or reports false if the game is over.
func (m *Match) Step() bool {
	if m.game.Ending() != "" {
		return false
	}
	for i := range m.seats {
		if s := &m.seats[i]; !s.gone {
			s.here = m.game.AppendPile(s.here[:0], m.game.Robot(i).At)
			s.player.Ask(s.here)
		}
	}
	for i := range m.seats {
		if s := &m.seats[i]; !s.gone {
			if m.commands[i], s.fault = s.player.Answer(); s.fault != nil {
				m.commands[i] = delivery.Quit()
			}
		}
	}
	m.game.Step(m.commands)
	for i := range m.seats {
		if s := &m.seats[i]; !s.gone {
			s.player.Tell(m.game.Events())
			if !m.game.Alive(i) {
				m.dismiss(i)
			}
		}
	}
	return true
}

// Play plays to the end, and finishes.
func (m *Match) Play() Result {
	for m.Step() { //nolint:revive // the condition does the work
	}
	return m.Finish()
}

func (m *Match) dismiss(seat int) {
	if s := &m.seats[seat]; !s.gone {
		s.gone = true
		s.fault = s.player.Leave(m.Standing(seat))
	}
}

// Finish dismisses the players, even if the game is not over, and returns how it stands.
func (m *Match) Finish() Result {
	result := Result{Turns: m.game.Turn(), Ending: m.game.Ending(), Packages: m.game.Tally()}
	for i := range m.seats {
		m.dismiss(i)
		result.Robots = append(result.Robots, m.Standing(i))
	}
	return result
}
