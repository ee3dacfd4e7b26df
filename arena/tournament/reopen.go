package tournament

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/intake"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// Host is what merge and appeal need in order to take up a stored playoff of any game.
type Host struct {
	Robots *roster.Roster
	Games  []game.Game // fresh ones
}

const trustUsage = "run the playoff's exec: commands, and let its Go robots use the whole standard library"

// reopen takes up the playoff in some folders. None of its robots is to hand until they are summoned.
func (h Host) reopen(p *playoff, sources []*folder.Folder) error {
	record := *sources[0].Record
	record.Base = sources[0].Base()
	at := slices.IndexFunc(h.Games, func(g game.Game) bool { return g.Name() == record.Game })
	if at < 0 {
		return fmt.Errorf("%s is a playoff of %q, which this release does not play", sources[0].Path, record.Game)
	}
	p.record, p.game, p.sources, p.shard = &record, h.Games[at], sources, folder.Whole()
	p.admit.Game, p.admit.Strict = record.Game, record.Strict
	for _, entry := range record.Entries {
		p.robots = append(p.robots, roster.Entry{Name: entry.Name, Arg: locate(entry.Arg, record.Base), Problem: entry.Name + " was not looked for"})
	}
	if err := p.game.Restore(record.Settings); err != nil {
		return fmt.Errorf("%s has damaged settings: %w", sources[0].Path, err)
	}
	return nil
}

// locate looks for a file from the working folder, and then from where the playoff was started.
func locate(arg, base string) string {
	if _, err := os.Lstat(arg); err != nil {
		if _, err := os.Lstat(filepath.Join(base, arg)); err == nil {
			return filepath.Join(base, arg)
		}
	}
	return arg
}

// summon finds some of the record's entries again. One that is not as it was keeps a Problem.
// A record is only data, so it cannot make a command run unless the user trusts it.
func (h Host) summon(p *playoff, wanted []int) {
	var args []string
	for _, index := range wanted {
		args = append(args, p.robots[index].Arg)
	}
	found, err := h.Robots.Find(args, p.admit)
	for i, index := range wanted {
		robot, recorded := &p.robots[index], p.record.Entries[index]
		switch {
		case err != nil:
			robot.Problem = recorded.Name + ": " + cli.Explain(err)
		case found[i].Problem != "":
			robot.Problem, _, _ = strings.Cut(found[i].Problem, "\n")
		case found[i].Command != nil && !p.admit.Trust:
			robot.Problem = fmt.Sprintf("%s is a command, which a record may run only with --trust", recorded.Arg)
		case intake.Hash(found[i]) != recorded.Hash:
			robot.Problem = robot.Arg + " has changed since the playoff"
		default:
			*robot = found[i]
			robot.Name = recorded.Name
		}
	}
}
