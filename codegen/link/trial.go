package link

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"go/types"
	"slices"
	"time"

	"golang.org/x/tools/go/packages"

	"github.com/robotalk/robotalk/arena/isolate"
	"github.com/robotalk/robotalk/arena/roster"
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

	// The limits are for all the robots together, so whichever took most is to blame for passing one.
	var (
		current      cache.Key
		since        = time.Now()
		held         int64
		times, sizes = map[cache.Key]int64{}, map[cache.Key]int64{}
	)
	for lines := bufio.NewScanner(trial); current != startup.Main && lines.Scan(); {
		var next cache.Key
		var nowHeld int64
		if _, err := fmt.Sscanf(lines.Text(), startup.Progress, &next, &nowHeld); err == nil {
			times[current] += int64(time.Since(since))
			sizes[current] += nowHeld - held
			current, since, held = next, time.Now(), nowHeld
		}
	}
	times[current] += int64(time.Since(since))
	if current != startup.Main {
		if failure = trial.Failure(); failure.Cause == fault.Timeout {
			current = j.greediest(times)
		}
		return false, j.blame(current, failure.Detail)
	}
	trial.Stop()
	for _, robot := range j.sound() {
		sizes[robot.key] += robot.staticBytes
		held += robot.staticBytes
	}
	if most := trial.Limits.Memory / 2; held > most { // every process that plays will hold this too
		return false, j.blame(j.greediest(sizes), fmt.Sprintf("package-level variables may take %d MiB of memory in all", most>>20))
	}
	return true, nil
}

func (j *job) greediest(took map[cache.Key]int64) cache.Key {
	return slices.MaxFunc(j.soundOf(roster.Go), func(a, b *robot) int { return cmp.Compare(took[a.key], took[b.key]) }).key
}

func (j *job) blame(key cache.Key, crash string) error {
	err := fmt.Errorf("the arena does not start: %s", crash)
	for _, robot := range j.sound() {
		if robot.key == key {
			robot.Crash, robot.Problem, err = crash, robot.Arg+" broke at start-up: "+crash, nil
		}
	}
	return err
}

// staticBytes is the size of the package-level variables themselves.
func staticBytes(own []*packages.Package) (total int64) {
	for _, pkg := range own {
		for _, name := range pkg.Types.Scope().Names() {
			if variable, ok := pkg.Types.Scope().Lookup(name).(*types.Var); ok {
				total += pkg.TypesSizes.Sizeof(variable.Type())
			}
		}
	}
	return total
}
