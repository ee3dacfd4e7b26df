package isolate

import (
	"fmt"
	"os"
	"strconv"
	"time"
)

// The environment variables that change the limits.
const (
	timeVariable   = "ROBOTALK_TIME_LIMIT"
	memoryVariable = "ROBOTALK_MEMORY_LIMIT"
)

// Limits are what a robot may take.
type Limits struct {
	Turn   time.Duration // to give one answer
	Memory int64         // resident bytes, with those of the processes that it started
}

// Start is how long a program may take to say its first word.
func (l Limits) Start() time.Duration { return l.Turn * 3 / 2 }

// ReadLimits returns the usual limits, or those that the environment sets.
func ReadLimits() (Limits, error) {
	limits := Limits{Turn: 2 * time.Second, Memory: 512 << 20}
	if word := os.Getenv(timeVariable); word != "" {
		turn, err := time.ParseDuration(word)
		if err != nil || turn < 2*tick || turn > 24*time.Hour {
			return limits, fmt.Errorf("%s is %q, want a time from %v to 24h, such as 10s", timeVariable, word, 2*tick)
		}
		limits.Turn = turn
	}
	if word := os.Getenv(memoryVariable); word != "" {
		mebibytes, err := strconv.ParseInt(word, 10, 32)
		if err != nil || mebibytes < 32 {
			return limits, fmt.Errorf("%s is %q, want a whole number of MiB, 32 or more", memoryVariable, word)
		}
		limits.Memory = mebibytes << 20
	}
	return limits, nil
}
