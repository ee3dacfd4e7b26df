package command

import (
	"context"
	"fmt"
	"math"
	"net"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/server"
	"github.com/robotalk/robotalk/arena/roster"
)

// contestPort is where the contest's own server listened.
const contestPort = 20005

func serveCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:    "serve",
		Args:    "[BOT...]",
		Summary: "Host one game for clients of the 2002 protocol, beside any robots named",
		About: "The robots named take the first ids, and clients the rest as they join. The game starts when all have come.\n\n" +
			namingRobots,
		Examples: []string{
			"courier serve dillard ace",
			"courier serve --players 2 --map town.map --packs town.packs",
			"courier serve --host 0.0.0.0 --port 4000 --players 8 --watch",
		},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			s := &serve{host: host{robots: robots}, port: contestPort, clients: 1}
			cli.WholeVar(flags, &s.clients, "players", 1, courier.MaxRobots, "how many clients to wait for, besides the robots named")
			cli.WholeVar(flags, &s.port, "port", 0, math.MaxUint16, "the TCP port; 0 takes any that is free, and prints it")
			flags.StringVar(&s.address, "host", "127.0.0.1", "the `ADDRESS` to listen on; 0.0.0.0 lets other machines join")
			flags.DurationVar(&s.timeout, "timeout", 10*time.Second, "how long a client may take over a command")
			s.addFlags(flags)
			return s.run
		},
	}
}

type serve struct {
	host
	address string
	port    int
	clients int
	timeout time.Duration
}

func (s *serve) run(args []string) error {
	if s.timeout <= 0 {
		return cli.Usagef("--timeout must be more than 0, such as 10s")
	}
	if s.address == "" {
		return cli.Usagef("--host is empty; to listen on every address, give 0.0.0.0")
	}
	entries, scenario, err := s.prepare(args, len(args)+s.clients)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(s.address, strconv.Itoa(s.port)))
	if err != nil {
		return fmt.Errorf("cannot listen on port %d of %s: %w", s.port, s.address, rootCause(err))
	}
	note := func(line string) { cli.Errorf("%s", line) }
	note(fmt.Sprintf("waiting for %s, listening on %s", cli.Count(s.clients, "player", "players"), listener.Addr()))
	lobby := server.Lobby{Config: scenario.Config(), FirstID: len(entries) + 1, Clients: s.clients, Timeout: s.timeout, Note: note}
	clients, err := lobby.Gather(context.Background(), listener)
	if err != nil {
		return err
	}
	guests := make([]match.Player, len(clients))
	for i, client := range clients {
		guests[i] = client
		defer client.Close()
	}
	return s.play(scenario, entries, guests)
}
