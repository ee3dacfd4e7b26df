package command

import (
	"errors"
	"os"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/status"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/viewer"
)

// host is what run and serve share: the settings of a game, and the playing of one.
type host struct {
	robots  *roster.Roster
	admit   roster.Options
	game    couriergame.Game
	seed    uint64
	json    bool
	watcher watcher
	output  viewer.Output
}

func (h *host) addFlags(flags *pflag.FlagSet) {
	cli.SeedVar(flags, &h.seed, "draws the world and the starts, settles ties, and seeds the robots")
	h.game.AddFlags(flags)
	flags.BoolVar(&h.json, "json", false, "print the result as JSON")
	h.watcher.addFlags(flags)
	h.output.AddFlags(flags)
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
	single := couriergame.Single{
		Scenario: scenario, Seed: h.seed, Entries: entries, Guests: guests, Log: h.watcher.log, Record: h.output.Wanted(),
	}
	if err := single.Begin(); err != nil {
		return err
	}
	var err error
	if h.watcher.wanted {
		err = h.watcher.watch(&status.Arena{Match: single.Match, Advance: single.Step, Names: single.Names, Colour: cli.UseColour(os.Stdout)})
	}
	played := outcome{Result: single.Finish(), seed: h.seed, names: single.Names}
	if err = errors.Join(err, played.print(h.json)); !h.output.Wanted() {
		return err
	}
	recorded, failure := single.Replay(played.Result)
	if failure == nil {
		failure = h.output.Deliver(recorded)
	}
	return errors.Join(err, failure)
}
