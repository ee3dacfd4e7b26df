package command

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/fault"
)

// outcome is a game's result, to be printed.
type outcome struct {
	match.Result
	seed  uint64
	names []string // by seat
}

func (o outcome) print(asJSON bool) error {
	if asJSON {
		return cli.PrintJSON(o.json())
	}
	return cli.Print(o.text())
}

func (o outcome) text() string {
	rows := [][]string{{"id", "robot", "score", "delivered", "money", "status"}}
	for seat, r := range o.Robots {
		status := r.Fate()
		if !r.Alive() {
			status = fmt.Sprintf("turn %d: %s", r.Turns, status)
		}
		rows = append(rows, []string{fmt.Sprint(r.ID), o.names[seat], fmt.Sprint(r.Score), fmt.Sprint(r.Delivered), fmt.Sprint(r.Money), status})
	}
	return fmt.Sprintf("%s\n%s\n%s after %s (seed %d).\n",
		cli.Table("rlrrrl", rows), o.ending(), text.Printable(o.verdict()), cli.Count(o.Turns, "turn", "turns"), o.seed)
}

func (o outcome) ending() string {
	tally := o.Packages
	counts := fmt.Sprintf("Packages: %d delivered, %d lost, %d left.", tally.Delivered, tally.Lost, tally.Left)
	switch o.Ending {
	case courier.NoRobots:
		return counts + " No robot is left."
	case courier.TurnLimit:
		return counts + " The game reached its limit of turns."
	case courier.Stalemate:
		return counts + " Deliveries had long stopped; to play on, give --turns."
	default:
		return counts
	}
}

func (o outcome) verdict() string {
	var winners []string
	var best int64
	for seat, r := range o.Robots {
		if o.Won(seat) {
			winners, best = append(winners, o.names[seat]), r.Score
		}
	}
	switch len(winners) {
	case 0:
		return "Nobody scored,"
	case 1:
		return fmt.Sprintf("%s wins with %d,", winners[0], best)
	default:
		return fmt.Sprintf("%s share the win with %d,", strings.Join(winners, " and "), best)
	}
}

type outcomeJSON struct {
	Turns    int            `json:"turns"`
	Ending   courier.Ending `json:"ending"`
	Packages courier.Tally  `json:"packages"`
	Robots   []robotJSON    `json:"robots"`
}

type robotJSON struct {
	Name      string       `json:"name"`
	ID        int          `json:"id"`
	Score     int64        `json:"score"`
	Status    string       `json:"status"`
	Cause     string       `json:"cause,omitempty"`
	X         int          `json:"x"`
	Y         int          `json:"y"`
	Money     int          `json:"money"`
	Delivered int          `json:"delivered"`
	Turns     int          `json:"turns"`
	Winner    bool         `json:"winner"`
	Fault     *fault.Fault `json:"fault,omitempty"`
}

func (o outcome) json() outcomeJSON {
	out := outcomeJSON{Turns: o.Turns, Ending: o.Ending, Packages: o.Packages}
	for seat, r := range o.Robots {
		out.Robots = append(out.Robots, robotJSON{
			Name: o.names[seat], ID: r.ID, Score: r.Score, Status: statusWord(r.Alive()), Cause: r.Cause(), X: r.At.X, Y: r.At.Y,
			Money: r.Money, Delivered: r.Delivered, Turns: r.Turns, Winner: o.Won(seat), Fault: r.Fault,
		})
	}
	return out
}

func statusWord(alive bool) string {
	if alive {
		return "alive"
	}
	return "dead"
}
