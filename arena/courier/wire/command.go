package wire

import (
	"strings"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// AppendCommand appends a command's line. Quit has none: the client closes the connection.
// A command that the rules would call malformed gives a line that is.
func AppendCommand(out []byte, command delivery.Command) []byte {
	out = appendNumbers(out, command.Bid)
	switch command.Verb {
	case delivery.VerbMove:
		return append(append(append(out, " Move "...), command.Direction.String()...), '\n')
	case delivery.VerbPick:
		out = append(out, " Pick"...)
	case delivery.VerbDrop:
		out = append(out, " Drop"...)
	default:
		out = append(out, " ?"...)
	}
	for _, id := range command.Packages {
		out = appendNumbers(append(out, ' '), id)
	}
	return append(out, '\n')
}

// ParseCommand reads a command's line, reusing the space of ids.
func ParseCommand(line []byte, ids []int) (delivery.Command, error) {
	w := words{rest: line}
	command := delivery.Command{Bid: w.integer("a bid"), Packages: ids[:0]}
	switch verb := w.next(); string(verb) {
	case "Move":
		word := w.next()
		d, ok := direction(word)
		if !ok {
			w.unexpected(word, "N, E, S or W")
		}
		command.Verb, command.Direction = delivery.VerbMove, d
		return command, w.end()
	case "Pick":
		command.Verb = delivery.VerbPick
	case "Drop":
		command.Verb = delivery.VerbDrop
	default:
		w.unexpected(verb, "Move, Pick or Drop")
	}
	for w.more() {
		command.Packages = append(command.Packages, w.integer("a package's id"))
	}
	return command, w.end()
}

func direction(word []byte) (delivery.Direction, bool) {
	if len(word) != 1 {
		return 0, false
	}
	i := strings.IndexByte("NESW", word[0])
	return delivery.Direction(max(i, 0)), i >= 0
}
