// Package spell guesses which word a user meant.
package spell

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// longest is the most bytes in a word that is still worth correcting.
const longest = 100

// Closest returns the first of the candidates that is nearest to word without being word, or "" if none is near.
// Case is free. A word of three letters may be one slip away, and a word of six two.
func Closest(word string, candidates iter.Seq[string]) string {
	if len(word) > longest {
		return ""
	}
	slips := min(utf8.RuneCountInString(word)/3, 2)
	lower := strings.ToLower(word)
	best := ""
	for candidate := range candidates {
		if candidate == word || len(candidate) > len(word)+slips*utf8.UTFMax {
			continue
		}
		for other := strings.ToLower(candidate); slips >= 0 && within(lower, other, slips); slips-- {
			best = candidate
		}
	}
	return best
}

// within reports whether a becomes b in so many slips: a letter added, dropped, changed or swapped with the next.
func within(a, b string, slips int) bool {
	if slips == 0 || a == b {
		return a == b
	}
	x, xSize := utf8.DecodeRuneInString(a)
	y, ySize := utf8.DecodeRuneInString(b)
	for x == y && xSize > 0 && ySize > 0 {
		a, b = a[xSize:], b[ySize:]
		x, xSize = utf8.DecodeRuneInString(a)
		y, ySize = utf8.DecodeRuneInString(b)
	}
	restA, restB := a[xSize:], b[ySize:]
	if within(restA, restB, slips-1) || within(restA, b, slips-1) || within(a, restB, slips-1) {
		return true
	}
	restA, swappedA := strings.CutPrefix(restA, b[:ySize])
	restB, swappedB := strings.CutPrefix(restB, a[:xSize])
	return swappedA && swappedB && within(restA, restB, slips-1)
}
