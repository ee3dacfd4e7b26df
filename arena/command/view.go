package command

import (
	"cmp"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/courier/record"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/huntreplay/explain"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/viewer"
)

func viewCommand() cli.Command {
	return cli.Command{
		Name:    "view",
		Args:    "REPLAY",
		Summary: "Watch and debug a saved match, in a browser or the terminal",
		About:   "run --replay FILE saves a match. Its page is one file, which needs no network and none of the robots.",
		Examples: []string{
			"view final.replay",
			"view final.replay -o final.html",
			"view final.replay --explain --robot mine --during 20-30 --stack",
		},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			v := new(view)
			flags.VarP(&v.page, "output", "o", "write the page to this file, and open no browser")
			v.story.addFlags(flags, "the rounds that --explain or --watch shows, such as 20-30")
			return v.run
		},
	}
}

type view struct {
	page  viewer.Destination
	story story
}

func (v *view) checkUsage(args []string) error {
	switch {
	case len(args) == 0:
		return cli.Usagef("name a replay, such as one saved by: run --replay match.replay mine.rt")
	case len(args) > 1:
		return cli.Usagef("view shows one replay, not %d", len(args))
	case v.story.flags.Changed("during") && !v.story.wanted():
		return cli.Usagef("--during needs --explain or --watch")
	}
	return cmp.Or(atMostOne(v.story.flags, "output", "explain", "watch"), v.story.checkUsage())
}

func (v *view) run(args []string) error {
	if err := v.checkUsage(args); err != nil {
		return err
	}
	r, err := replay.Read(args[0])
	if err != nil {
		return err
	}
	if v.story.wanted() {
		return v.tell(args[0], r)
	}
	if err := checkMatch(r); err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	if v.page != "" {
		return viewer.Write(string(v.page), r)
	}
	return viewer.Open(r)
}

// checkMatch has a replay's own game check it, so that no page is made that would break.
func checkMatch(r *replay.Replay) (err error) {
	switch r.Game {
	case roster.Hunt:
		_, err = huntreplay.Open(r)
	case roster.Courier:
		_, err = replay.MatchOf[record.Game](r)
	default:
		err = fmt.Errorf("the replay is of a game, %.40q, that this release does not know", r.Game)
	}
	return err
}

func (v *view) tell(path string, r *replay.Replay) error {
	if r.Game != roster.Hunt {
		return fmt.Errorf("%s: --explain and --watch show replays of Hunt, and this is one of %.40q; leave them out to see its page", path, r.Game)
	}
	recording, err := huntreplay.Open(r)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	var names []string
	for _, robot := range r.Robots {
		names = append(names, robot.Name)
	}
	if err := v.story.findRobot(names); err != nil {
		return err
	}
	if err := v.story.tell(recording); err != nil {
		return err
	}
	return cli.Print(explain.Endings(r.Robots))
}
