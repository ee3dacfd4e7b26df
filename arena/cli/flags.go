package cli

import (
	"fmt"
	"math"
	goruntime "runtime"
	"strconv"

	"github.com/spf13/pflag"
)

// whole is a decimal flag with bounds. pflag's own would read 010 as eight.
type whole[N int | int64 | uint64] struct {
	value       *N
	least, most N
}

func (w whole[N]) Type() string   { return "N" }
func (w whole[N]) String() string { return fmt.Sprint(*w.value) }

func (w whole[N]) Set(word string) error {
	n, err := strconv.ParseUint(word, 10, 64)
	if err != nil || n < uint64(w.least) || n > uint64(w.most) {
		return fmt.Errorf("want a whole number from %d to %d", w.least, w.most)
	}
	*w.value = N(n)
	return nil
}

// WholeVar declares a flag for a number from least to most, neither negative. Its default is what value holds now.
func WholeVar[N int | int64 | uint64](flags *pflag.FlagSet, value *N, name string, least, most N, usage string) {
	flags.Var(whole[N]{value, least, most}, name, usage)
}

// SeedVar declares --seed, which is 1 by default.
func SeedVar(flags *pflag.FlagSet, seed *uint64, usage string) {
	*seed = 1
	WholeVar(flags, seed, "seed", 0, math.MaxUint64, usage)
}

// JobsVar declares --jobs, which is every core by default.
func JobsVar(flags *pflag.FlagSet, jobs *int) {
	*jobs = goruntime.GOMAXPROCS(0)
	WholeVar(flags, jobs, "jobs", 1, 1024, "how many matches to play at once; never changes a result")
}
