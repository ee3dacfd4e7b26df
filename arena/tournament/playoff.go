// Package tournament is the class playoff: the commands tournament, merge and appeal, for any game.
//
// A playoff is a list of batches. Each is loaded from a folder if it is there, and otherwise played, so resuming and
// merging are the same as starting. docs/tournaments.md describes the method.
package tournament

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/internal/workload"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/schedule"
)

type playoff struct {
	record  *folder.Record
	game    game.Game
	admit   roster.Options
	robots  []roster.Entry // one for each of the record's entries; it has a Problem if it is not to hand
	jobs    int
	shard   folder.Shard
	out     *folder.Folder   // or nil
	sources []*folder.Folder // the folders that are being merged

	withdrawn map[int]folder.Exclusion // by index in the record
}

// stage is the playoff of the entries that have not been withdrawn. A withdrawal starts a new one from nothing,
// so the others' results are exactly what they would have been had that entry never come.
type stage struct {
	*playoff
	field    []int          // indexes in the record
	entries  []roster.Entry // the field's robots
	schedule *schedule.Schedule
	stamp    string
}

func (p *playoff) folders() []*folder.Folder {
	if p.out == nil {
		return p.sources
	}
	return append(slices.Clip(p.sources), p.out)
}

// play goes through the shard's batches, and returns the stage in which it came to their end.
func (p *playoff) play() (*session, error) {
	for {
		current, err := p.stage()
		if err != nil {
			return nil, err
		}
		s := newSession(current)
		err = s.run()
		if out, ok := errors.AsType[*workload.StrikeOut](err); ok {
			if err := current.withdrawAll(out); err != nil {
				return nil, err
			}
			continue
		}
		if err != nil {
			return nil, err
		}
		if err := p.shareWithdrawals(); err != nil {
			return nil, err
		}
		if len(current.field)+len(p.withdrawn) == len(p.robots) { // no other process has withdrawn an entry meanwhile
			return s, nil
		}
	}
}

func (p *playoff) stage() (*stage, error) {
	if err := p.shareWithdrawals(); err != nil {
		return nil, err
	}
	s := &stage{playoff: p}
	for i, robot := range p.robots {
		if _, out := p.withdrawn[i]; !out {
			s.field, s.entries = append(s.field, i), append(s.entries, robot)
		}
	}
	if len(s.field) == 0 {
		return nil, noEntries(p.excluded())
	}
	s.schedule, s.stamp = schedule.New(len(s.field), p.record.Seats, p.record.Matches, p.record.Seed), p.record.Stamp(s.field)
	return s, nil
}

// shareWithdrawals learns of the withdrawals in every folder, and notes in the output folder those that it lacks.
func (p *playoff) shareWithdrawals() (err error) {
	if p.withdrawn == nil {
		p.withdrawn = map[int]folder.Exclusion{}
	}
	var noted map[int]folder.Exclusion
	for _, f := range p.folders() {
		if noted, err = f.Withdrawn(); err != nil {
			return err
		}
		maps.Copy(p.withdrawn, noted)
	}
	for entry, why := range p.withdrawn {
		if _, has := noted[entry]; !has && p.out != nil { // which is the last of the folders
			err = errors.Join(err, p.out.Withdraw(entry, why))
		}
	}
	return err
}

// withdrawAll withdraws an entry, and then any others that hang as readily.
func (s *stage) withdrawAll(first *workload.StrikeOut) (err error) {
	for found := []*workload.StrikeOut{first}; len(found) > 0; {
		for _, out := range found {
			s.withdraw(out)
		}
		if s, err = s.stage(); err != nil || absent(s.entries) != nil {
			return err
		}
		cli.Errorf("looking for other entries that hang")
		if found, err = s.sweep(); err != nil {
			return err
		}
	}
	return nil
}

func (s *stage) withdraw(out *workload.StrikeOut) {
	index := s.field[out.Entry]
	entry := s.record.Entries[index]
	why := folder.Exclusion{
		Name: entry.Name, File: entry.Arg, Withdrawn: true, Reason: "withdrawn: it " + out.Error(),
		Details: "To see it: " + s.replayCommand(out.Match),
	}
	s.withdrawn[index] = why
	cli.Errorf("%s is %s\n%s\nThe playoff starts again without it.", why.Name, why.Reason, why.Details)
}

func (p *playoff) excluded() []folder.Exclusion {
	excluded := slices.Clone(p.record.Excluded)
	for _, index := range slices.Sorted(maps.Keys(p.withdrawn)) {
		excluded = append(excluded, p.withdrawn[index])
	}
	return excluded
}

func noEntries(excluded []folder.Exclusion) error {
	var reasons []string
	for _, exclusion := range excluded {
		reasons = append(reasons, exclusion.Name+": "+exclusion.Reason)
	}
	return fmt.Errorf("no entry can play:\n%s", folder.List(reasons))
}

// recordedGame remembers the flags that gave its settings, which a restored game does not.
type recordedGame struct {
	game.Game
	runArgs []string
}

func (g recordedGame) RunArgs() []string { return g.runArgs }

func (s *stage) replayCommand(match game.Match) string {
	return report.ReplayCommand(recordedGame{s.game, s.record.RunArgs}, s.admit, match.Seed, match.Seated(s.entries))
}

// absent explains why some of entries cannot play here, or returns nil.
func absent(entries []roster.Entry) error {
	var problems []string
	for _, entry := range entries {
		if entry.Problem != "" {
			problems = append(problems, entry.Problem)
		}
	}
	if problems == nil {
		return nil
	}
	return fmt.Errorf("not every robot is to hand:\n%s", folder.List(problems))
}
