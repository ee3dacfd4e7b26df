package command

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

// host is what run and serve share: the settings of a game, and the playing of one.
type host struct {
	robots *roster.Roster
	admit  roster.Options
	game   couriergame.Game
	seed   uint64
	json   bool
}

func (h *host) addFlags(flags *pflag.FlagSet) {
	cli.SeedVar(flags, &h.seed, "draws the world and the starts, settles ties, and seeds the robots")
	h.game.AddFlags(flags)
	flags.BoolVar(&h.json, "json", false, "print the result as JSON")
	h.admit.Game = roster.Courier
	h.admit.AddFlags(flags)
}

// prepare finds the robots that args name, and a world with room for that many seats.
func (h *host) prepare(args []string, seats int) ([]roster.Entry, *courier.Scenario, error) {
	entries, err := h.robots.Resolve(args, h.admit) // first: it may start the program again, and a pipe can be read only once
	if err != nil {
		return nil, nil, err
	}
	if err := h.game.Prepare(); err != nil {
		return nil, nil, err
	}
	scenario, err := h.game.Scenario(h.seed)
	if err != nil {
		return nil, nil, err
	}
	return entries, scenario, scenario.Seats(seats)
}

// play plays one game, with any guests seated after the entries, and prints the result.
func (h *host) play(scenario *courier.Scenario, entries []roster.Entry, guests []match.Player) error {
	var names []string
	var players []match.Player
	for _, entry := range entries {
		names = append(names, entry.Name)
		players = append(players, match.NewLocal(entry.Courier, logAs(entry.Name)))
	}
	for _, guest := range guests {
		players = append(players, guest)
		names = append(names, fmt.Sprintf("player%d", len(players)))
	}
	m, err := match.New(scenario, h.seed, players)
	if err != nil {
		return err
	}
	played := outcome{Result: m.Play(), seed: h.seed, names: names}
	if h.json {
		return cli.PrintJSON(played.json())
	}
	return cli.Print(played.text())
}

func logAs(name string) func(string) {
	return func(line string) { fmt.Fprintln(os.Stderr, text.Printable(name+": "+line)) }
}
