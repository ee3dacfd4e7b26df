package record

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/internal/testbot"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/runtime/delivery"
)

func at(x int) delivery.Point { return delivery.Point{X: x, Y: 1} }

func recorded(t *testing.T, config courier.Config, room int, robots ...delivery.Robot) *Game {
	t.Helper()
	scenario, err := courier.NewScenario(config)
	if err != nil {
		t.Fatal(err)
	}
	var players []match.Player
	for _, robot := range robots {
		players = append(players, match.NewLocal(testbot.Maker(robot), nil))
	}
	m, err := match.New(scenario, 1, players)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Finish()
	r := New(m)
	for r.room = room; m.Step(); {
		r.Turn()
	}
	if err := r.Game().Check(len(robots)); err != nil {
		t.Fatal(err)
	}
	return r.Game()
}

// Saved replays hold this form, so it may gain keys but never change.
const shove = `{"map":[".@.~"],"capacity":9,"money":30,` +
	`"packages":[{"id":"17","at":{"x":2,"y":1},"dest":{"x":1,"y":1},"weight":4}],"tracks":[` +
	`{"start":{"x":1,"y":1},"turns":["1d:","5E:E","5E:E","0x:"],"death":"quit",` +
	`"plans":[{"turn":2,"goal":{"x":3,"y":1},"from":{"x":2,"y":1},"path":"E","note":"shoving"},{"turn":4}]},` +
	`{"start":{"x":2,"y":1},"turns":["-2p:P0","1W!D0E","1W!E"],"death":"drowned"}],"turns":4}`

func TestFormat(t *testing.T) {
	m, _ := delivery.NewMap(".@.~")
	config := courier.Config{
		Map: m, Capacity: 9, Money: 30, Starts: []delivery.Point{at(1), at(2)},
		Piles: []courier.Pile{{At: at(2), Packages: []delivery.Package{{ID: 17, Dest: at(1), Weight: 4}}}},
	}
	game := recorded(t, config, budget,
		delivery.Script(func(b *delivery.Bot) {
			b.Wait()
			for path := []delivery.Point{at(2), at(3)}; len(path) > 0; path = path[1:] {
				b.Show(delivery.Plan{Goal: at(3), Path: path, Note: "shoving"})
				b.Do(delivery.Move(delivery.East).WithBid(5))
			}
		}),
		delivery.Script(func(b *delivery.Bot) {
			for b.Do(delivery.Pick(17).WithBid(-2)); ; {
				b.Move(delivery.West)
			}
		}),
	)
	if got, _ := json.Marshal(game); string(got) != shove {
		t.Errorf("got  %s\nwant %s", got, shove)
	}
}

func TestAHugeGameIsCutShort(t *testing.T) {
	game := recorded(t, testbot.Yard(), 300, new(testbot.Fidget), new(testbot.Fidget))
	if kept := len(game.Tracks[0].Turns); kept < 10 || kept > 30 || kept != len(game.Tracks[1].Turns) || game.Turns < 100 {
		t.Errorf("kept %d and %d of %d turns", kept, len(game.Tracks[1].Turns), game.Turns)
	}
}

func TestCheckRefusesDamage(t *testing.T) {
	for old, damaged := range map[string]string{
		".@.~": ".@.?", `"capacity":9`: `"capacity":0`, `"dest":{"x":1`: `"dest":{"x":5`, `"start":{"x":1`: `"start":{"x":0`,
		"p:P0": "p:P1", "!D0E": "!DE", "1d:": "1d", "0x:": "x:", "1W!E": "1W!Q", `"tracks":[`: `"tracks":[{},`,
	} {
		var game Game
		if err := json.Unmarshal([]byte(strings.Replace(shove, old, damaged, 1)), &game); err != nil {
			t.Fatal(err)
		}
		if game.Check(2) == nil {
			t.Errorf("%s was accepted", damaged)
		}
	}
}
