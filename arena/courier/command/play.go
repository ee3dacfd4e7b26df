package command

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier/client"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/status"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	dialTime    = 10 * time.Second
	epitaphTime = time.Second // for a server's last lines
)

func playCommand(robots *roster.Roster) cli.Command {
	return cli.Command{
		Name:     "play",
		Args:     "BOT HOST PORT",
		Summary:  "Join any server of the 2002 protocol with one robot",
		About:    namingRobots,
		Examples: []string{"courier play ace localhost 20005", "courier play --watch mine.go localhost 20005"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			p := &play{robots: robots, admit: roster.Options{Game: roster.Courier}}
			cli.SeedVar(flags, &p.seed, "seeds the robot")
			flags.BoolVar(&p.json, "json", false, "print the result as JSON")
			p.watcher.addFlags(flags)
			p.admit.AddFlags(flags)
			return p.run
		},
	}
}

type play struct {
	robots  *roster.Roster
	admit   roster.Options
	seed    uint64
	json    bool
	watcher watcher
}

func (p *play) run(args []string) error {
	if len(args) != 3 {
		return cli.Usagef("name a robot, a host and a port, such as: courier play ace localhost %d", contestPort)
	}
	if port, err := strconv.ParseUint(args[2], 10, 16); err != nil || port == 0 {
		return cli.Usagef("the port cannot be %q: want a whole number from 1 to 65535", args[2])
	}
	entries, err := p.robots.Resolve(args[:1], p.admit)
	if err != nil {
		return err
	}
	entries, release := game.BehindPipes(roster.Courier, entries)
	defer release()
	address := net.JoinHostPort(args[1], args[2])
	conn, err := net.DialTimeout("tcp", address, dialTime)
	if err != nil {
		return fmt.Errorf("cannot connect to %s: %w", address, rootCause(err))
	}
	defer conn.Close()
	ended, err := p.join(conn, entries[0])
	if err != nil {
		return err
	}
	if p.json {
		return cli.PrintJSON(clientJSON(entries[0].Name, ended))
	}
	return cli.Print(clientText(entries[0].Name, ended))
}

func (p *play) join(conn net.Conn, entry roster.Entry) (client.Outcome, error) {
	player := match.NewLocal(entry.Courier, func(line string) { p.watcher.log(entry.Name, line) })
	session, err := client.Join(conn, player, p.seed)
	if err != nil {
		return client.Outcome{}, err
	}
	if p.watcher.wanted {
		err = p.watcher.watch(status.NewClient(session, player, entry.Name, cli.UseColour(os.Stdout)))
	}
	session.Play()
	_ = conn.SetDeadline(time.Now().Add(epitaphTime)) // it fails only once the connection is closed
	ended, failure := session.Finish()
	return ended, errors.Join(err, failure)
}

// rootCause leaves out what the net package says about its own calls.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func clientText(name string, o client.Outcome) string {
	ending := "the server ended the game"
	switch {
	case o.Fault != nil:
		ending = "it faulted: " + o.Fault.Error()
	case o.Quit:
		ending = "it left the game"
	case o.Epitaph != nil:
		ending = "it died. The server said: " + strings.Join(o.Epitaph, " / ")
	}
	return text.Printable(fmt.Sprintf("%s, robot %d, scored %d in %s, with %d money left.",
		name, o.Known.ID, o.Known.Score, cli.Count(o.Turns, "turn", "turns"), o.Known.Money)) + "\n" + text.Printable("Then "+ending+".") + "\n"
}

type playJSON struct {
	Name    string       `json:"name"`
	ID      int          `json:"id"`
	Score   int64        `json:"score"`
	Status  string       `json:"status"`
	Money   int          `json:"money"`
	Turns   int          `json:"turns"`
	Fault   *fault.Fault `json:"fault,omitempty"`
	Epitaph []string     `json:"epitaph,omitempty"`
}

func clientJSON(name string, o client.Outcome) playJSON {
	return playJSON{
		Name: name, ID: o.Known.ID, Score: o.Known.Score, Status: statusWord(o.Fault == nil && !o.Quit && o.Epitaph == nil),
		Money: o.Known.Money, Turns: o.Turns, Fault: o.Fault, Epitaph: o.Epitaph,
	}
}
