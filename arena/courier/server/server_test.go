package server

import (
	"bufio"
	"io"
	"net"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/client"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	patient   = time.Minute
	impatient = 1500 * time.Millisecond
)

// table is a game being served on a loopback port of its own.
type table struct {
	t       *testing.T
	address string
	notes   chan string
	result  chan match.Result
}

func serve(t *testing.T, config courier.Config, timeout time.Duration, clients int, linked ...match.Player) *table {
	t.Helper()
	scenario, err := courier.NewScenario(config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t, listener.Addr().String(), make(chan string, 2*maxStrangers), make(chan match.Result, 1)}
	lobby := Lobby{Config: config, FirstID: len(linked) + 1, Clients: clients, Timeout: timeout, Note: func(s string) { tb.notes <- s }}
	go func() {
		defer close(tb.result)
		seated, _ := lobby.Gather(t.Context(), listener)
		for _, c := range seated {
			defer c.Close()
			linked = append(linked, c)
		}
		if m, err := match.New(scenario, 1, linked); err == nil {
			tb.result <- m.Play()
		}
	}()
	return tb
}

// dial connects and sends some lines.
func (tb *table) dial(lines string) net.Conn {
	tb.t.Helper()
	conn, err := net.Dial("tcp", tb.address)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.t.Cleanup(func() { conn.Close() })
	if _, err := io.WriteString(conn, lines); err != nil {
		tb.t.Fatal(err)
	}
	return conn
}

// await skips to the next note that holds want.
func (tb *table) await(want string) {
	tb.t.Helper()
	for limit := time.After(patient); ; {
		select {
		case note := <-tb.notes:
			if strings.Contains(note, want) {
				return
			}
		case <-limit:
			tb.t.Fatalf("no note says %q", want)
		}
	}
}

// join seats a robot through the client, and returns a channel that closes when it has finished.
func (tb *table) join(robot delivery.Robot) <-chan struct{} {
	conn, done := tb.dial(""), make(chan struct{})
	go func() {
		defer close(done)
		defer conn.Close()
		session, err := client.Join(conn, match.NewLocal(testbot.Maker(robot), nil), 0)
		if err == nil {
			session.Play()
			_, err = session.Finish()
		}
		if err != nil {
			tb.t.Error(err)
		}
	}()
	tb.await("joined")
	return done
}

func strip(t *testing.T, row string, packages ...delivery.Package) courier.Config {
	m, err := delivery.NewMap(strings.Repeat("#", len(row)), row)
	if err != nil {
		t.Fatal(err)
	}
	starts := []delivery.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}
	return courier.Config{Map: m, Piles: []courier.Pile{{At: starts[0], Packages: packages}}, Capacity: 25, Money: 1000, Starts: starts}
}

func TestTranscript(t *testing.T) {
	config := strip(t, "@.~", delivery.Package{ID: 17, Dest: delivery.Point{X: 2, Y: 1}, Weight: 20})
	tb := serve(t, config, patient, 2)
	first := tb.dial("Player \r\n3 Pick 17 89 \n 2  Move E\r\n1 Drop 17\n")
	tb.await("robot 1 joined")
	second := tb.dial("Player\n1 Drop \n1 Move W\n1 Drop\n")
	for conn, want := range map[net.Conn]string{
		first: "3 2\n@.~\n###\n1 25 1000\n#1 X 1 Y 1 #2 X 2 Y 1\n17 2 1 20\n#1 P 17 #2\n\n#1 E #2 E\n\n#1 D 17\n",
		second: "3 2\n@.~\n###\n2 25 1000\n#1 X 1 Y 1 #2 X 2 Y 1\n\n#1 P 17 #2\n\n#1 E #2 E\n" +
			"Robot 2 died.\nCause: drowned\nScore: 0\nTurn: 2\n",
	} {
		if got, err := io.ReadAll(conn); err != nil || string(got) != want {
			t.Errorf("got %q, %v\nwant %q", got, err, want)
		}
	}
}

func TestRobotsSeeTheSameOverTheWire(t *testing.T) {
	var near, far [3]testbot.Fidget
	want, err := match.Play(testbot.Yard(), 1, testbot.Maker(&near[0]), testbot.Maker(&near[1]), testbot.Maker(&near[2]))
	if err != nil {
		t.Fatal(err)
	}
	tb := serve(t, testbot.Yard(), patient, 2, match.NewLocal(testbot.Maker(&far[0]), nil))
	second, third := tb.join(&far[1]), tb.join(&far[2])
	if got := <-tb.result; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	<-second
	<-third
	for seat := range near {
		if len(near[seat].Diary) < 10 || !slices.Equal(near[seat].Diary, far[seat].Diary) {
			t.Errorf("seat %d saw %q in process and %q over the wire", seat, near[seat].Diary, far[seat].Diary)
		}
	}
}

// heap is a world whose package line, sent to robot 1 in every turn, is about 250 KB.
func heap(t *testing.T) courier.Config {
	packages := make([]delivery.Package, courier.MaxPackages)
	for i := range packages {
		packages[i] = delivery.Package{ID: 1e9 + i, Dest: delivery.Point{X: 2, Y: 1}, Weight: courier.MaxAmount}
	}
	config := strip(t, "@.", packages...)
	config.Turns = 300
	return config
}

func idle(*delivery.View) delivery.Command { return delivery.Wait() }

func TestABadClientCostsOnlyItsRobot(t *testing.T) {
	for want, misbehave := range map[string]func(net.Conn){
		"timeout: no command": func(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) },
		"timeout: no command within": func(conn net.Conn) { // a line that never ends, sent slowly
			go func() { _, _ = io.Copy(io.Discard, conn) }()
			for _, err := io.WriteString(conn, "1 Drop"); err == nil; _, err = io.WriteString(conn, " ") {
				time.Sleep(impatient / 10)
			}
		},
		"timeout: it did not read":   func(conn net.Conn) { _, _ = io.WriteString(conn, strings.Repeat("1 Drop\n", 1000)) },
		"a line is longer than":      func(conn net.Conn) { _, _ = io.WriteString(conn, strings.Repeat("1", 2*wire.MaxCommand)) },
		`malformed command: got "?"`: func(conn net.Conn) { _, _ = io.WriteString(conn, "1 Move ?\n") },
		"quit":                       func(conn net.Conn) { conn.Close() },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			tb := serve(t, heap(t), impatient, 2)
			bad := tb.dial("Player\n")
			tb.await("joined")
			go misbehave(bad)
			good := tb.join(testbot.Func(idle))
			result := <-tb.result
			if got := result.Robots[0].Fate(); !strings.Contains(got, want) || !result.Robots[1].Alive() || result.Turns != 300 {
				t.Errorf("the bad one's fate is %q, and the game ended %+v", got, result)
			}
			<-good
		})
	}
}

func TestLongLines(t *testing.T) {
	config := heap(t)
	for i := range config.Piles[0].Packages {
		config.Piles[0].Packages[i].Weight = 1
	}
	config.Capacity, config.Starts = courier.MaxPackages, config.Starts[:1]
	tb := serve(t, config, patient, 1)
	<-tb.join(delivery.Script(func(b *delivery.Bot) {
		var ids []int
		for _, p := range b.Here {
			ids = append(ids, p.ID)
		}
		b.Pick(ids...)
		b.Move(delivery.East)
		b.Drop(ids...)
	}))
	if result := <-tb.result; result.Robots[0].Score != courier.MaxPackages {
		t.Errorf("got %+v", result)
	}
}

func TestStrangersTakeNoSeat(t *testing.T) {
	tb := serve(t, testbot.Yard(), impatient, 1)
	for lines, want := range map[string]string{
		"": `did not say "Player" within`, "GET / HTTP/1.0\n": `got "GET / HTTP/1.0"`, strings.Repeat("P", 5000): "longer than",
	} {
		tb.dial(lines)
		tb.await(want)
	}
	tb.dial("Play").Close()
	tb.await("EOF")
	<-tb.join(new(testbot.Fidget))
}

func TestSilentConnectionsCannotKeepAPlayerOut(t *testing.T) {
	tb := serve(t, testbot.Yard(), patient, 1)
	oldest := tb.dial("")
	for range maxStrangers {
		tb.dial("")
	}
	if _, err := bufio.NewReader(oldest).ReadByte(); err == nil {
		t.Error("the oldest stranger was not closed")
	}
	<-tb.join(new(testbot.Fidget))
}
