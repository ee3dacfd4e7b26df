package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/tournament/internal/folder"
)

// MergeCommand returns the merge command.
func (h Host) MergeCommand() cli.Command {
	return cli.Command{
		Name:    "merge",
		Args:    "DIR...",
		Summary: "Join the shards of a playoff, and give its results",
		About: `Each DIR is the --out folder of one or more shards. A shard that is missing, repeated or from another playoff
is an error. Given one folder and no --out, merge writes the gradebook and the report there.`,
		Examples: []string{"merge results/", "merge shard-1/ shard-2/ shard-3/ --out results/"},
		Setup: func(flags *pflag.FlagSet) cli.Runner {
			m := &merge{Host: h}
			m.addFlags(flags)
			cli.JobsVar(flags, &m.jobs)
			flags.BoolVar(&m.admit.Trust, "trust", false, trustUsage)
			return m.run
		},
	}
}

type merge struct {
	Host
	playoff
	output
}

func (m *merge) run(paths []string) error {
	if len(paths) == 0 {
		return cli.Usagef("name the folders that the shards wrote with --out")
	}
	var sources []*folder.Folder
	for _, path := range paths {
		source, err := folder.Open(path)
		if err != nil {
			return err
		}
		sources = append(sources, source)
		if changes := source.Record.Changes(sources[0].Record); len(changes) > 0 {
			return fmt.Errorf("%s is a shard of another playoff. Compared with %s:\n%s", path, paths[0], folder.List(changes))
		}
	}
	if err := checkShards(sources); err != nil {
		return err
	}
	if err := m.reopen(&m.playoff, sources); err != nil {
		return err
	}
	everyone := make([]int, len(m.robots))
	for i := range everyone {
		everyone[i] = i
	}
	m.summon(&m.playoff, everyone)
	if m.folder == "" && len(paths) == 1 {
		m.folder = paths[0]
	}
	return m.conclude(&m.playoff)
}

// checkShards makes sure that the folders hold every shard of one division of the playoff, and each only once.
func checkShards(sources []*folder.Folder) error {
	divisions := map[int]map[int][]string{} // the folders that hold each shard, by its count and then its index
	for _, source := range sources {
		shards, err := source.Finished()
		if err != nil {
			return err
		}
		if len(shards) == 0 {
			return fmt.Errorf("%s holds no finished shard: run its command again, which goes on where it stopped", source.Path)
		}
		for _, shard := range shards {
			if divisions[shard.Count] == nil {
				divisions[shard.Count] = map[int][]string{}
			}
			divisions[shard.Count][shard.Index] = append(divisions[shard.Count][shard.Index], source.Path)
		}
	}
	var err error
	for _, count := range slices.Sorted(maps.Keys(divisions)) { // a folder that was merged into holds 1/1 as well
		if err = checkDivision(sources, count, divisions[count]); err == nil {
			break
		}
	}
	return err
}

func checkDivision(sources []*folder.Folder, count int, holders map[int][]string) error {
	var missing []string
	used := map[string]bool{}
	for index := 1; index <= count; index++ {
		switch shard, paths := (folder.Shard{Index: index, Count: count}), holders[index]; len(paths) {
		case 0:
			missing = append(missing, "shard "+shard.String())
		case 1:
			used[paths[0]] = true
		default:
			return fmt.Errorf("shard %v is repeated: it is in %s", shard, strings.Join(paths, " and in "))
		}
	}
	for _, source := range sources {
		if !used[source.Path] {
			return fmt.Errorf("%s does not belong with the others: it holds none of the %d shards that they are part of", source.Path, count)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("not every shard is here. Missing, or not finished:\n%s", folder.List(missing))
	}
	return nil
}
