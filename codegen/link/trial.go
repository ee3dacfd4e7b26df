package link

import (
	"bufio"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/internal/startup"
	"github.com/robotalk/robotalk/runtime/fault"
)

// tryStart runs an arena's initialisers under watch. If they fail, it gives the robot to blame a Problem.
func (j *job) tryStart(binary string) (started bool, err error) {
	trial, failure := isolate.Start(context.Background(), isolate.Spec{Command: []string{binary, startup.TrialArgument}, Tentative: true})
	if failure != nil {
		return false, fmt.Errorf("the arena %s", failure.Detail)
	}
	trial.Expect(trial.Limits.Turn) // less than a worker has, so that what passes here starts in time there

	var current, slowest cache.Key
	spent, since := map[cache.Key]time.Duration{}, time.Now()
	account := func() {
		spent[current] += time.Since(since)
		if since = time.Now(); current != "" && (slowest == "" || spent[current] > spent[slowest]) {
			slowest = current
		}
	}
	for lines := bufio.NewScanner(trial); lines.Scan(); {
		if lines.Text() == startup.Finished {
			trial.Stop()
			return true, nil
		}
		if id, ok := strings.CutPrefix(lines.Text(), startup.Entering); ok {
			account()
			current = cache.Key(id)
		}
	}
	account()
	if failure = trial.Failure(); failure.Cause == fault.Timeout {
		current = slowest // the allowance is for them all
	}
	return false, j.blame(current, failure)
}

func (j *job) blame(key cache.Key, failure *fault.Fault) error {
	err := fmt.Errorf("the arena does not start: %s", failure.Detail)
	for _, robot := range j.sound() {
		if robot.key == key {
			robot.Crash, robot.Problem, err = failure.Detail, robot.Arg+" broke at start-up: "+failure.Detail, nil
		}
	}
	return err
}
