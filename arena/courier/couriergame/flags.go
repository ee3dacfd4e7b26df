package couriergame

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// AddWorldFlags declares the flags that give the map and the packages.
func (g *Game) AddWorldFlags(flags *pflag.FlagSet) {
	g.flags, g.size = flags, maps.DefaultSize()
	g.config.Capacity, g.config.Money = courier.DefaultCapacity, courier.DefaultMoney
	flags.StringVar(&g.mapArg, "map", "", "the map in `FILE`, or a stock one ("+strings.Join(maps.Names(), ", ")+"); otherwise it is drawn from the seed")
	flags.StringVar(&g.packsArg, "packs", "", "the packages in `FILE`; otherwise a stock map's own, or drawn from the seed")
	cli.WholeVar(flags, &g.size.Width, "width", 1, delivery.MaxSide, "of a drawn map")
	cli.WholeVar(flags, &g.size.Height, "height", 1, delivery.MaxSide, "of a drawn map")
	cli.WholeVar(flags, &g.size.Packages, "packages", 1, courier.MaxPackages, "how many packages to draw")
	cli.WholeVar(flags, &g.config.Capacity, "capacity", 1, courier.MaxAmount, "the weight that each robot can carry")
}

// AddFlags declares the world's flags, --money, --start and --turns.
func (g *Game) AddFlags(flags *pflag.FlagSet) {
	g.AddWorldFlags(flags)
	cli.WholeVar(flags, &g.config.Money, "money", 0, courier.MaxAmount, "what each robot has to bid with")
	flags.Func("start", "the next robot starts at `X,Y`, not where the seed says; repeat it for each", g.addStart)
	cli.WholeVar(flags, &g.config.Turns, "turns", 1, math.MaxInt, "the most that a game lasts; otherwise it ends if deliveries stop for very long")
}

func (g *Game) addStart(word string) error {
	first, second, _ := strings.Cut(strings.Trim(word, "() "), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	if errX != nil || errY != nil {
		return errors.New("want X,Y, such as 1,1 for the south-west corner")
	}
	g.config.Starts = append(g.config.Starts, delivery.Point{X: x, Y: y})
	return nil
}

func (g *Game) checkFlags() error {
	switch given := g.flags.Changed; {
	case given("map") && (given("width") || given("height")):
		return cli.Usagef("--map gives the size, so it cannot go with --width or --height")
	case given("packs") && given("packages"):
		return cli.Usagef("--packs gives the packages, so it cannot go with --packages")
	case given("packs") && !given("map"):
		return cli.Usagef("--packs needs the --map that its packages are for")
	}
	return nil
}

// RunArgs returns "courier run" and each flag that was given.
func (g *Game) RunArgs() []string {
	args := []string{"courier", "run"}
	for _, name := range []string{"map", "packs", "width", "height", "packages", "capacity", "money", "turns"} {
		if g.flags != nil && g.flags.Changed(name) {
			args = append(args, "--"+name, g.flags.Lookup(name).Value.String())
		}
	}
	for _, start := range g.config.Starts {
		args = append(args, "--start", strings.Trim(start.String(), "()"))
	}
	return args
}
