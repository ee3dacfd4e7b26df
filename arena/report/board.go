package report

import (
	"strings"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/runtime"
)

// Terminal colours, as SGR parameters.
var (
	seatColours   = [hunt.MaxRobots]string{"1;97;44", "1;97;41", "1;30;42", "1;97;45"}
	letterColours = map[byte]string{'.': "2", 'W': "2;7", 'F': "1;33", 'A': "1;36", 'Z': "1;35"}
)

// DrawBoard draws a board two characters a square. A robot is its seat's number and an arrow for its heading.
func DrawBoard(board *hunt.Board, players []hunt.Player, colour bool) string {
	var out strings.Builder
	for row := range board.Rows() {
		var line strings.Builder
		for column := range board.Columns() {
			square := hunt.Square{Row: row, Column: column}
			line.WriteString(DrawSquare(square, board.At(square), players, colour))
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

// DrawSquare draws the robot that stands on a square, or else the things that lie there.
func DrawSquare(square hunt.Square, things runtime.Things, players []hunt.Player, colour bool) string {
	cell, paint := cellOf(square, things, players)
	if colour {
		return "\x1b[" + paint + "m" + cell + "\x1b[m"
	}
	return cell
}

func cellOf(square hunt.Square, things runtime.Things, players []hunt.Player) (cell, paint string) {
	for seat := range players {
		if player := &players[seat]; player.Square == square && player.Status != hunt.Destroyed {
			return string([]byte{'1' + byte(seat), "^>v<"[player.Facing]}), seatColours[seat]
		}
	}
	letter := hunt.Letter(things)
	return string([]byte{letter, ' '}), letterColours[letter]
}
