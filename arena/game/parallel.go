package game

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/robotalk/robotalk/arena/roster"
)

// Parallel opens a table for each of jobs goroutines, and runs work at each. Once any fails, the others' context ends.
//
// The tables are isolated: no robot can hang or crash this process. Their Play may stop short with a *Breakdown.
func Parallel(game Game, entries []roster.Entry, jobs int, work func(ctx context.Context, table Table) error) error {
	group, ctx := errgroup.WithContext(context.Background())
	for range jobs {
		group.Go(func() error {
			table, err := openIsolated(ctx, game, entries)
			if err != nil {
				return err
			}
			return errors.Join(work(ctx, table), table.Close())
		})
	}
	return group.Wait()
}
