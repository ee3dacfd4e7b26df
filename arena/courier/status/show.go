package status

import (
	"strconv"

	"github.com/robotalk/robotalk/arena/courier/client"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// Arena is a screen.Show of a match, with all that the rules know.
type Arena struct {
	Match   *match.Match
	Advance func() bool // plays a turn of Match
	Names   []string    // by seat
	Colour  bool
	focus   int
}

// Step plays a turn.
func (a *Arena) Step() bool { return a.Advance() }

// FocusNext follows the next robot.
func (a *Arena) FocusNext() { a.focus = (a.focus + 1) % len(a.Names) }

// Frame draws the game.
func (a *Arena) Frame(columns, rows int) []string {
	game := a.Match.Game()
	scene := Scene{
		Map: game.Config().Map, Turn: game.Turn(), Left: game.Tally().Left, HasPile: game.HasPile, Focus: a.focus,
		Money: game.Robot(a.focus).Money, Capacity: game.Config().Capacity, Load: game.AppendLoad(nil, a.focus), Plan: a.Match.Plan(a.focus),
	}
	for seat, name := range a.Names {
		standing := a.Match.Standing(seat)
		robot := Robot{ID: standing.ID, Name: name, At: standing.At, Score: standing.Score}
		if !standing.Alive() {
			robot.Fate = standing.Fate()
		}
		scene.Robots = append(scene.Robots, robot)
	}
	return scene.Draw(columns, rows, a.Colour)
}

// Client is a screen.Show of a game on a server. It has only the packages that the robot has seen or heard of,
// and the others' scores as far as those show.
type Client struct {
	session *client.Session
	planner delivery.Planner
	name    string
	colour  bool
	world   delivery.World
}

// NewClient shows a session that has just joined.
func NewClient(session *client.Session, planner delivery.Planner, name string, colour bool) *Client {
	c := &Client{session: session, planner: planner, name: name, colour: colour}
	c.world.Update(&session.Known().View)
	return c
}

// Step plays a turn.
func (c *Client) Step() bool {
	if !c.session.Step() {
		return false
	}
	c.world.Update(&c.session.Known().View)
	return true
}

// Frame draws the game.
func (c *Client) Frame(columns, rows int) []string {
	known, piles := c.session.Known(), map[delivery.Point]bool{}
	for parcel := range c.world.Parcels() {
		if parcel.State == delivery.Lying {
			piles[parcel.At] = true
		}
	}
	scene := Scene{
		Map: known.Map, Turn: known.Turn, Left: unknown, HasPile: func(p delivery.Point) bool { return piles[p] },
		Robots: []Robot{{ID: known.ID, Name: c.name, At: known.At, Score: known.Score}},
		Money:  known.Money, Capacity: known.Capacity, Load: known.Load, Plan: c.planner.Plan(),
	}
	for other := range c.world.Players() {
		if other.ID != known.ID {
			scene.Robots = append(scene.Robots, Robot{ID: other.ID, Name: "robot " + strconv.Itoa(other.ID), At: other.At, Score: int64(other.Score)})
		}
	}
	return scene.Draw(columns, rows, c.colour)
}
