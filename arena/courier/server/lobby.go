// Package server lets clients of the 2002 protocol play in a match over TCP.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"time"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/wire"
)

// maxStrangers bounds the connections that have yet to say Hello. One more closes the oldest,
// so silent connections cannot keep a player out.
const maxStrangers = 2 * courier.MaxRobots

// Lobby gathers the clients of one game. A connection takes a seat only once it has said Hello.
type Lobby struct {
	Config  courier.Config
	FirstID int           // of the clients' robots, which are numbered in order of arrival
	Clients int           // how many to wait for
	Timeout time.Duration // for the Hello, and later for each command
	Note    func(string)  // is told who joined and who was turned away
}

// greeting is how a connection's first line turned out.
type greeting struct {
	client *Client
	err    error
}

// Gather waits until the seats are full, and closes the listener. The caller must Close each client.
func (l Lobby) Gather(ctx context.Context, listener net.Listener) ([]*Client, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer listener.Close()
	arrivals, greetings := make(chan net.Conn), make(chan greeting)
	go accept(ctx, listener, arrivals)

	var seated, strangers []*Client
	defer func() { hangUp(strangers) }()
	for len(seated) < l.Clients {
		select {
		case <-ctx.Done():
			hangUp(seated)
			return nil, ctx.Err()
		case conn := <-arrivals:
			if len(strangers) == maxStrangers {
				hangUp(strangers[:1])
				strangers = slices.Delete(strangers, 0, 1)
			}
			client := newClient(conn, l.Timeout)
			strangers = append(strangers, client)
			go client.greet(ctx, greetings)
		case g := <-greetings:
			if i := slices.Index(strangers, g.client); i >= 0 {
				strangers = slices.Delete(strangers, i, i+1)
				seated = l.admit(seated, g)
			}
		}
	}
	return seated, nil
}

func (l Lobby) admit(seated []*Client, g greeting) []*Client {
	if g.err != nil {
		l.Note(fmt.Sprintf("turned away %s: %v", g.client.Address(), g.err))
		g.client.Close()
		return seated
	}
	id := l.FirstID + len(seated)
	l.Note(fmt.Sprintf("robot %d joined from %s", id, g.client.Address()))
	g.client.introduce(wire.Intro{Map: l.Config.Map, ID: id, Capacity: l.Config.Capacity, Money: l.Config.Money})
	return append(seated, g.client)
}

func hangUp(clients []*Client) {
	for _, c := range clients {
		_ = c.conn.Close() // nothing is owed to them
	}
}

// accept passes on connections until ctx ends. Its errors, such as too many open files, pass with time.
func accept(ctx context.Context, listener net.Listener, arrivals chan<- net.Conn) {
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			time.Sleep(20 * time.Millisecond)
			continue
		}
		select {
		case arrivals <- conn:
		case <-ctx.Done():
			_ = conn.Close()
		}
	}
}

func (c *Client) greet(ctx context.Context, greetings chan<- greeting) {
	select {
	case greetings <- greeting{c, c.readHello()}:
	case <-ctx.Done():
	}
}

func (c *Client) readHello() error {
	if err := c.conn.SetDeadline(time.Now().Add(c.timeout)); err != nil {
		return err
	}
	line, err := c.in.Line(wire.MaxHello)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return fmt.Errorf("it did not say %q within %v", wire.Hello, c.timeout)
	case err != nil:
		return fmt.Errorf("it did not say %q: %w", wire.Hello, err)
	case string(line) != wire.Hello:
		return fmt.Errorf("got %+.24q, want %q", line, wire.Hello)
	}
	return nil
}
