package game

import "github.com/robotalk/robotalk/runtime/fault"

// Breakdown is how an isolated table tells, as soon as the match is over, that a robot hung or lost its process.
// The table can go on with the matches that are left.
type Breakdown struct {
	Played int // how many matches have their results; it happened in the last of them
}

func (*Breakdown) Error() string { return "a robot hung or lost its process" }

// StrikeLimit is how many Strikes withdraw a robot from a Series.
const StrikeLimit = 500

// Strikes weighs a fault in a Breakdown's match by the time that such faults waste.
func Strikes(failure *fault.Fault) int {
	if failure == nil {
		return 0
	}
	switch failure.Cause {
	case fault.Timeout:
		return 100
	case fault.Memory:
		return 25
	case fault.Crash, fault.Nonsense:
		return 1
	default:
		return 0
	}
}
