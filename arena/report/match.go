package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime"
)

// A board wider or taller than this would flood a terminal.
const mostSquaresDrawn = 60

// Match is a match of Hunt that has ended.
type Match struct {
	Seed    uint64
	Entries []roster.Entry
	Result  hunt.Result
	Board   *hunt.Board
}

// Text shows the final board, a table, how each robot ended, and who won.
func (m Match) Text(colour bool) string {
	var out strings.Builder
	if max(m.Board.Rows(), m.Board.Columns()) <= mostSquaresDrawn {
		out.WriteString(DrawBoard(m.Board, m.Result.Players, colour) + "\n")
	} else {
		fmt.Fprintf(&out, "The board, %d by %d, is too large to print; --view shows it.\n\n", m.Board.Rows(), m.Board.Columns())
	}
	out.WriteString(m.table() + "\n")
	for seat, player := range m.Result.Players {
		out.WriteString(text.Printable(m.Entries[seat].Name+" "+m.Ending(seat)) + ".\n")
		if player.Fault != nil {
			out.WriteString(explainFault(m.Entries[seat], player, colour))
		}
	}
	out.WriteString("\n" + text.Printable(m.verdict()) + "\n")
	return out.String()
}

func (m Match) table() string {
	rows := [][]string{{"seat", "robot", "score", "FUEL", "ARMOR", "ZAP_GUN", "hp", "actions", "status"}}
	for seat, p := range m.Result.Players {
		row := []string{strconv.Itoa(seat + 1), m.Entries[seat].Name}
		for _, n := range []int{p.Score, p.Holding[runtime.Fuel], p.Holding[runtime.Armor], p.Holding[runtime.ZapGun], p.HP, p.Actions} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, p.Status.String()))
	}
	return cli.Table("rlrrrrrrl", rows)
}

// Ending says how the robot in a seat ended, such as "finished at home in round 75 with 6".
func (m Match) Ending(seat int) string {
	player := m.Result.Players[seat]
	var events []string
	switch {
	case player.Banked:
		events = append(events, fmt.Sprintf("finished at home in round %d with %d", player.StoppedIn, player.Score))
	case player.Fault != nil:
		events = append(events, fmt.Sprintf("faulted in round %d (%s)", player.StoppedIn, player.Fault.Cause))
	case player.StoppedIn > 0:
		events = append(events, fmt.Sprintf("finished in round %d, away from home%s", player.StoppedIn, stranded(player)))
	case player.Status == hunt.Running && player.Square == player.Home:
		events = append(events, fmt.Sprintf("was still running at round %d, at home with %d", m.Result.Rounds, player.Score))
	case player.Status == hunt.Running:
		events = append(events, fmt.Sprintf("was still running at round %d, away from home%s", m.Result.Rounds, stranded(player)))
	}
	if player.Status == hunt.Destroyed {
		loss := fmt.Sprintf("losing %d", player.Lost)
		if player.Banked {
			loss = "but keeps its score"
		}
		events = append(events, fmt.Sprintf("was destroyed in round %d by %s, %s", player.DestroyedIn, m.Entries[player.DestroyedBy].Name, loss))
	}
	return strings.Join(events, ", and ")
}

func stranded(player hunt.Player) string {
	if held := player.Holding.Total(); held > 0 {
		return fmt.Sprintf(", so the %d it held did not score", held)
	}
	return ""
}

func (m Match) verdict() string {
	var winners []string
	best := 0
	for seat, player := range m.Result.Players {
		if m.Result.Won(seat) {
			winners, best = append(winners, m.Entries[seat].Name), player.Score
		}
	}
	after := fmt.Sprintf("after %s (seed %d).", cli.Count(m.Result.Rounds, "round", "rounds"), m.Seed)
	switch len(winners) {
	case 0:
		return "Nobody scored, " + after
	case 1:
		return fmt.Sprintf("%s wins with %d, %s", winners[0], best, after)
	default:
		return fmt.Sprintf("%s share the win with %d, %s", strings.Join(winners, " and "), best, after)
	}
}
