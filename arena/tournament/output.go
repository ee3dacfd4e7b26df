package tournament

import (
	"errors"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
	"github.com/robotalk/robotalk/arena/tournament/internal/publish"
	"github.com/robotalk/robotalk/arena/tournament/internal/standings"
)

// output is where tournament and merge were asked to put the results.
type output struct {
	folder       string
	json, timing bool
}

func (o *output) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.folder, "out", "", "keep the matches, a gradebook and a report in `DIR`")
	flags.BoolVar(&o.json, "json", false, "print the results as JSON")
	flags.BoolVar(&o.timing, "timing", false, "add each robot's measured time to the JSON, which is otherwise the same in every run")
}

// conclude plays a playoff to its end, and gives out the results.
func (o *output) conclude(p *playoff) (err error) {
	if o.folder != "" {
		if p.out, err = folder.Claim(o.folder, *p.record); err != nil {
			return err
		}
	}
	s, err := p.play()
	if err != nil {
		return err
	}
	if p.out != nil {
		if err := p.out.MarkFinished(p.shard); err != nil {
			return err
		}
	}
	if p.shard != folder.Whole() {
		return o.showShard(s)
	}
	results := s.results()
	if p.out != nil || !o.json || o.timing {
		results.Timing = s.timing()
	}
	return errors.Join(o.show(*results), s.publish(results))
}

func (o *output) show(results standings.Results) error {
	if !o.json {
		return cli.Print(publish.Text(&results))
	}
	if !o.timing {
		results.Timing = nil
	}
	return cli.PrintJSON(results)
}

func (o *output) showShard(s *session) error {
	if o.json {
		return cli.PrintJSON(struct {
			Shard   string `json:"shard"`
			Matches int64  `json:"matches"`
		}{s.shard.String(), s.matches})
	}
	return cli.Print("Shard " + s.shard.String() + " is finished, with " + cli.Count(s.matches, "match", "matches") +
		". Once all are, 'merge' their folders for the standings.\n")
}

func (s *session) results() *standings.Results {
	var field []folder.Entry
	for _, index := range s.field {
		field = append(field, s.record.Entries[index])
	}
	return s.tally.Results(s.record, field, s.excluded())
}

func (s *stage) publish(results *standings.Results) error {
	if s.out == nil {
		return nil
	}
	if err := errors.Join(s.out.Publish(folder.Gradebook, publish.Gradebook(results)), s.out.SaveTiming(results.Timing)); err != nil {
		return err
	}
	if err := absent(s.entries); err != nil {
		cli.Errorf("some matches in the report cannot be watched, because %v", err)
	}
	replays, err := s.replays(results)
	if err != nil {
		return err
	}
	page, err := publish.Page(results, s.out, replays)
	if err != nil {
		return err
	}
	if err := s.out.Publish(folder.Report, page); err != nil {
		return err
	}
	cli.Errorf("wrote %s and %s", filepath.Join(s.out.Path, folder.Gradebook), filepath.Join(s.out.Path, folder.Report))
	return nil
}
