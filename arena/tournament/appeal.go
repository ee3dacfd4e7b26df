package tournament

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/viewer"
	"github.com/robotalk/robotalk/internal/text"
)

// AppealCommand returns the appeal command.
func (h Host) AppealCommand() cli.Command {
	return cli.Command{
		Name:    "appeal",
		Args:    "DIR MATCH",
		Summary: "Play one match of a playoff again, and check its recorded scores",
		About: `DIR is the playoff's --out folder, and MATCH is a number from its report or from --list.
The robots' files must be as they were. It exits with 1 if the scores differ.`,
		Examples: []string{"appeal results/ --list alice", "appeal results/ 4711 --view"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			a := &appeal{Host: h}
			flags.StringVar(&a.list, "list", "", "list every match of the entry with this `NAME`, and play none")
			a.watch.AddFlags(flags)
			flags.BoolVar(&a.admit.Trust, "trust", false, trustUsage)
			return a.run
		},
	}
}

type appeal struct {
	Host
	playoff
	list  string
	watch viewer.Output
}

func (a *appeal) run(args []string) error {
	if a.list == "" && len(args) != 2 || a.list != "" && len(args) != 1 {
		return cli.Usagef("name the playoff's folder, and then either a match's number or --list NAME")
	}
	source, err := folder.Open(args[0])
	if err != nil {
		return err
	}
	if err := a.reopen(&a.playoff, []*folder.Folder{source}); err != nil {
		return err
	}
	s, err := a.stage()
	if err != nil {
		return err
	}
	if a.list != "" {
		return s.listMatches(a.list)
	}
	number, err := strconv.ParseInt(strings.ReplaceAll(args[1], ",", ""), 10, 64)
	if err != nil || number < 1 || number > s.schedule.Matches() {
		return fmt.Errorf("there is no match %q: they are numbered from 1 to %d, and --list NAME shows an entry's", args[1], s.schedule.Matches())
	}
	batch, err := s.stored(int((number - 1) / s.schedule.BatchSize()))
	if err != nil {
		return err
	}
	return a.playAgain(s, number, batch[(number-1)%s.schedule.BatchSize()])
}

func (s *stage) stored(number int) ([]game.Match, error) {
	_, count := s.schedule.Batch(number)
	batch := folder.Batch{Stamp: s.stamp, Number: number, Matches: game.NewMatches(count, s.schedule.Seats)}
	if _, err := s.find(batch); err != nil {
		return nil, fmt.Errorf("%w: finish the playoff, or merge its shards, first", err)
	}
	return batch.Matches, nil
}

func (a *appeal) playAgain(s *stage, number int64, recorded game.Match) error {
	var wanted []int
	for _, seat := range recorded.Seats {
		wanted = append(wanted, s.field[seat.Entry])
	}
	a.summon(&a.playoff, wanted)
	again := game.NewMatches(1, len(wanted))
	again[0].Seed = recorded.Seed
	for i, seat := range recorded.Seats {
		s.entries[seat.Entry], again[0].Seats[i].Entry = a.robots[wanted[i]], i
	}
	seated := recorded.Seated(s.entries)
	if err := absent(seated); err != nil {
		return fmt.Errorf("match %d cannot be played again, because %w", number, err)
	}
	err := game.Parallel(a.game, seated, 1, func(_ context.Context, table game.Table) error { return table.Play(again) })
	if err != nil && !errors.As(err, new(*game.Breakdown)) {
		return err
	}

	rows, same := [][]string{{"seat", "robot", "recorded", "now", "ending"}}, true
	for i, seat := range again[0].Seats {
		ending := seat.Ending.String()
		if seat.Fault != nil {
			ending += " (" + seat.Fault.Error() + ")"
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), seated[i].Name, fmt.Sprint(recorded.Seats[i].Score), fmt.Sprint(seat.Score), ending})
		same = same && seat.Score == recorded.Seats[i].Score
	}
	verdict := "The scores are as recorded."
	if !same {
		verdict = "The scores DIFFER from the record. A robot timed out, or depends on something other than its seed."
	}
	err = cli.Print(fmt.Sprintf("Match %d of %d, with seed %d:\n\n%s\n%s\nTo look closer: %s\n",
		number, s.schedule.Matches(), recorded.Seed, cli.Table("rlrrl", rows), verdict, s.replayCommand(recorded)))
	if err == nil && a.watch.Wanted() {
		err = a.show(s, recorded)
	}
	if err == nil && !same {
		return cli.ErrReported
	}
	return err
}

func (a *appeal) show(s *stage, match game.Match) error {
	replay, err := a.game.Record(match.Seated(s.entries), match.Seed)
	if err != nil {
		return err
	}
	return a.watch.Deliver(replay)
}

// listMatches prints a line for each match of an entry: its number, its seed, and each seat's robot and score.
func (s *stage) listMatches(name string) error {
	var names []string
	for _, entry := range s.entries {
		names = append(names, entry.Name)
	}
	own := slices.Index(names, name)
	if own < 0 {
		return fmt.Errorf("%q is not in the standings%s", name, cli.DidYouMean(name, names))
	}
	out := bufio.NewWriter(os.Stdout)
	for number := range s.schedule.Batches() {
		matches, err := s.stored(number)
		if err != nil {
			return err
		}
		first, _ := s.schedule.Batch(number)
		for i, match := range matches {
			if !slices.ContainsFunc(match.Seats, func(seat game.Seat) bool { return seat.Entry == own }) {
				continue
			}
			var seats []string
			for _, seat := range match.Seats {
				seats = append(seats, fmt.Sprint(text.Printable(names[seat.Entry]), " ", seat.Score))
			}
			fmt.Fprintf(out, "match %d, seed %d: %s\n", first+int64(i)+1, match.Seed, strings.Join(seats, ", "))
		}
	}
	return out.Flush()
}
