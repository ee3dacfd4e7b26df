package couriergame

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/courier"
)

func prepared(t *testing.T, args []string) *Game {
	t.Helper()
	var g Game
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	g.AddFlags(flags)
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	if err := g.Prepare(); err != nil {
		t.Fatal(err)
	}
	return &g
}

func world(t *testing.T, g *Game) courier.Config {
	t.Helper()
	scenario, err := g.Scenario(5)
	if err != nil {
		t.Fatal(err)
	}
	return scenario.Config()
}

func TestSettingsAndRunArgsGiveTheSameWorld(t *testing.T) {
	for _, args := range []string{
		"", "--width 9 --height 30 --packages 7 --capacity 3", "--map islands --money 9 --turns 4 --start 5,15 --start (3,3)",
		"--map harbour --packages 2", "--map ../maps/stock/harbour.map --packs ../maps/stock/harbour.packs",
	} {
		g := prepared(t, strings.Fields(args))
		settings, err := g.Settings()
		if err != nil {
			t.Fatal(err)
		}
		var restored Game
		if err := restored.Restore(settings); err != nil {
			t.Fatal(err)
		}
		for way, again := range map[string]*Game{"Restore": &restored, "RunArgs": prepared(t, g.RunArgs())} {
			if !reflect.DeepEqual(world(t, again), world(t, g)) {
				t.Errorf("%q gives another world after %s", args, way)
			}
		}
	}
}
