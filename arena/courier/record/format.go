// Package record is Courier's part of a replay. docs/courier.md describes the format.
package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Game is a recorded game. It can be shown without the rules.
type Game struct {
	Map      []string  `json:"map"` // north first
	Capacity int       `json:"capacity"`
	Money    int       `json:"money"`
	Packages []Package `json:"packages"`
	Tracks   []Track   `json:"tracks"` // by seat
	Turns    int       `json:"turns"`  // that were played; of a huge game, the tracks hold only the first
}

// Package is a package and where it started.
type Package struct {
	ID     int            `json:"id,string"` // JavaScript's numbers stop at 53 bits
	At     delivery.Point `json:"at"`
	Dest   delivery.Point `json:"dest"`
	Weight int            `json:"weight"`
}

// Track is one robot's game.
type Track struct {
	Start delivery.Point `json:"start"`
	// Turns has a word for each turn that it began alive: the bid paid; the command, one of N E S W p d, or x for a fatal one;
	// "!" if it was pushed and ":" if not; and its events, each a direction, or P or D and a place in Game.Packages.
	Turns []string `json:"turns"`
	Death string   `json:"death,omitempty"` // the cause, if it died in the last of Turns
	Plans []Plan   `json:"plans,omitempty"`
}

// Plan is what a robot meant to do from one turn until its next Plan.
type Plan struct {
	Turn int            `json:"turn"`
	Goal delivery.Point `json:"goal,omitzero"`
	From delivery.Point `json:"from,omitzero"`  // the path's first square
	Path string         `json:"path,omitempty"` // a direction for each further one
	Note string         `json:"note,omitempty"`
}

// Check reports what, if anything, is wrong with a recording that was read from a file.
func (g *Game) Check(robots int) error {
	m, err := delivery.NewMap(g.Map...)
	if err != nil {
		return err
	}
	if len(g.Tracks) != robots {
		return fmt.Errorf("there are %d tracks for %d robots", len(g.Tracks), robots)
	}
	if g.Capacity < 1 {
		return errors.New("there is no capacity")
	}
	for _, p := range g.Packages {
		if !m.Contains(p.At) || !m.Contains(p.Dest) {
			return fmt.Errorf("package %d is off the map", p.ID)
		}
	}
	for seat, track := range g.Tracks {
		if !m.Contains(track.Start) {
			return fmt.Errorf("robot %d starts off the map", seat+1)
		}
		for i, word := range track.Turns {
			if !validTurn(word, len(g.Packages)) {
				return fmt.Errorf("robot %d's turn %d is %.24q", seat+1, i+1, word)
			}
		}
	}
	return nil
}

func validTurn(word string, packages int) bool {
	_, rest, ok := cutNumber(strings.TrimPrefix(word, "-"))
	if !ok || len(rest) < 2 || !strings.ContainsAny(rest[:1], "NESWpdx") || !strings.ContainsAny(rest[1:2], ":!") {
		return false
	}
	for rest = rest[2:]; ok && rest != ""; {
		event := rest[:1]
		if rest = rest[1:]; event != "P" && event != "D" {
			ok = strings.ContainsAny(event, "NESW")
			continue
		}
		var place int
		place, rest, ok = cutNumber(rest)
		ok = ok && place < packages
	}
	return ok
}

func cutNumber(s string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(s, "0123456789")
	n, err := strconv.Atoi(s[:len(s)-len(rest)])
	return n, rest, err == nil
}
