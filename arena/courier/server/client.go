package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// linger is how long a client that has left the game gets to read its last lines.
const linger = time.Second

// Client is a match.Player at the far end of a connection.
//
// Each exchange runs in a goroutine, under its own deadline, so one client's delay never counts against another.
// Only one line a turn is read, so a client that sends ahead fills its own buffers and not the server's memory.
type Client struct {
	conn    net.Conn
	in      *wire.Reader
	timeout time.Duration

	out     []byte        // not yet sent
	idle    chan struct{} // closed once no goroutine uses the connection or the fields below
	stuck   bool          // a write timed out, perhaps in mid-line
	command delivery.Command
	failure *fault.Fault
}

func newClient(conn net.Conn, timeout time.Duration) *Client {
	c := &Client{conn: conn, in: wire.NewReader(conn), timeout: timeout, idle: make(chan struct{})}
	close(c.idle)
	return c
}

// Address is where the client connected from.
func (c *Client) Address() string { return c.conn.RemoteAddr().String() }

// inBackground runs work once the work before it is done, and does not wait for it.
func (c *Client) inBackground(work func()) {
	previous, done := c.idle, make(chan struct{})
	c.idle = done
	go func() {
		<-previous
		work()
		close(done)
	}()
}

// send writes lines, and sets the deadline for that and for what is read next.
// Of a client that has hung up, the commands that it sent first still count, so only a time-out is a failure here.
func (c *Client) send(lines []byte, timeout time.Duration) {
	if c.stuck {
		return
	}
	_ = c.conn.SetDeadline(time.Now().Add(timeout)) // it fails only on a closed connection, and then so does all else
	_, err := c.conn.Write(lines)
	c.stuck = errors.Is(err, os.ErrDeadlineExceeded)
}

// introduce sends the map at once, so that the client can study it while the others arrive.
func (c *Client) introduce(intro wire.Intro) {
	c.inBackground(func() { c.send(wire.AppendIntro(nil, intro), c.timeout) })
}

// Join says where everyone is.
func (c *Client) Join(w match.Welcome) { c.Tell(w.Events) }

// Tell queues the reply, which goes out together with the next line.
func (c *Client) Tell(events []delivery.Event) { c.out = wire.AppendReply(c.out[:0], events) }

// Ask sends the packages, and starts the client's time.
func (c *Client) Ask(here []delivery.Package) {
	c.out = wire.AppendPackages(c.out, here)
	c.inBackground(func() {
		c.send(c.out, c.timeout)
		c.failure = c.receive()
	})
}

func (c *Client) receive() *fault.Fault {
	if c.stuck {
		return &fault.Fault{Cause: fault.Timeout, Detail: fmt.Sprintf("it did not read what it was sent within %v", c.timeout)}
	}
	line, err := c.in.Line(wire.MaxCommand)
	if err == nil {
		c.command, err = wire.ParseCommand(line, c.command.Packages)
	}
	if _, malformed := errors.AsType[*wire.Error](err); malformed {
		return &fault.Fault{Cause: fault.Nonsense, Detail: "malformed command: " + err.Error()}
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return &fault.Fault{Cause: fault.Timeout, Detail: fmt.Sprintf("no command within %v", c.timeout)}
	}
	if err != nil {
		c.command = delivery.Quit()
	}
	return nil
}

// Answer waits for the command.
func (c *Client) Answer() (delivery.Command, *fault.Fault) {
	<-c.idle
	return c.command, c.failure
}

// Leave sends the last lines and hangs up.
func (c *Client) Leave(standing match.Standing) *fault.Fault {
	last := c.out
	if !standing.Alive() {
		last = wire.AppendDeath(last, standing.ID, standing.Fate(), standing.Score, standing.Turns)
	}
	c.inBackground(func() {
		defer c.conn.Close()
		c.send(last, linger)
		// Closing with input unread would reset the connection, and the client could lose those lines.
		if tcp, ok := c.conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil {
			_, _ = io.Copy(io.Discard, tcp) // until the client closes, or the deadline
		}
	})
	return standing.Fault
}

// Close waits for the last lines to go out, and frees the connection even if the client never played.
func (c *Client) Close() {
	<-c.idle
	_ = c.conn.Close() // Leave may have closed it
}
