package viewer_test

import (
	"strconv"

	"github.com/chromedp/chromedp/kb"
	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/courier/couriergame"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/robots/dillard"
)

func showsCourier(b tab) {
	game := new(couriergame.Game)
	game.AddFlags(pflag.NewFlagSet("", pflag.ContinueOnError))
	if err := game.Prepare(); err != nil {
		b.t.Fatal(err)
	}
	r := must(game.Record([]roster.Entry{{Name: "one", Courier: dillard.New}, {Name: "two", Courier: dillard.New}}, 1))
	b.show(r, "#turn=30&robot=2")
	b.expect("#seed", "seed 1 · 38 × 20")
	early := b.picture()
	b.press(kb.End)
	b.expect(".card .score", strconv.FormatInt(r.Robots[0].Score, 10), strconv.FormatInt(r.Robots[1].Score, 10))
	if b.picture() == early {
		b.t.Error("the map did not change")
	}
	b.press(kb.Home)
	b.expect(".card .score", "0", "0")
}
