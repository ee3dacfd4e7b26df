package huntreplay

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Rounds is a range of rounds, both ends included. It is a flag's value.
type Rounds struct{ First, Last int }

// AllRounds is the whole of any match.
func AllRounds() Rounds { return Rounds{1, math.MaxInt} }

// Set reads "20-30", "20", "20-" or "-30".
func (r *Rounds) Set(word string) error {
	first, last, isRange := strings.Cut(word, "-")
	if !isRange {
		last = first
	}
	read := Rounds{roundOr(first, 1), roundOr(last, math.MaxInt)}
	if first+last == "" || read.First < 1 || read.Last < read.First {
		return errors.New("want rounds, counted from 1, such as 20-30, 20, 20- or -30")
	}
	*r = read
	return nil
}

// roundOr returns 0 for a word that is no number.
func roundOr(word string, ifEmpty int) int {
	if word == "" {
		return ifEmpty
	}
	round, _ := strconv.Atoi(word)
	return round
}

// Type names the value in a command's help.
func (*Rounds) Type() string { return "FIRST-LAST" }

func (r *Rounds) String() string {
	if *r == AllRounds() {
		return ""
	}
	return strconv.Itoa(r.First) + "-" + strconv.Itoa(r.Last)
}
