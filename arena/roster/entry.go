// Package roster knows the robots in a binary, and turns the words of a command line into robots.
package roster

import (
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

// Game names one of the games.
type Game string

// The games.
const (
	Hunt    Game = "hunt"
	Courier Game = "courier"
)

// Entry is a robot that has been named. Exactly one of Hunt, Courier and Command is set, unless it has a Problem.
type Entry struct {
	Name string // as results show it
	Arg  string // the word that names it on a command line

	Hunt    func() runtime.Robot
	Courier func() delivery.Robot
	Command []string // a program that plays behind a pipe

	File, Source string // of a RoboTalk robot
	UserGo       bool   // a user's Go code, which may hang or crash its process

	Hash        string    // of its files' bytes
	Fingerprint string    // equal for programs that differ only in layout, comments and names
	Diagnostics diag.List // the compiler's and the guard's
	Problem     string    // why it cannot play
	Crash       string    // how its Go package broke at start-up, if that is the Problem

	Fault *fault.Fault // set by SeatFaulted
}

// Plays reports whether e can take a seat in a game, or in either if game is "".
func (e Entry) Plays(game Game) bool {
	return e.Command != nil || game != Courier && e.Hunt != nil || game != Hunt && e.Courier != nil
}

// seatCrashed lets a robot that broke at start-up take its seat.
func (e *Entry) seatCrashed(game Game) {
	e.SeatFaulted(game, &fault.Fault{Cause: fault.Crash, Detail: "at start-up: " + e.Crash})
}

// SeatFaulted puts in e's place a robot that faults in its first turn.
func (e *Entry) SeatFaulted(game Game, crash *fault.Fault) {
	e.Problem, e.Command, e.UserGo, e.Fault = "", nil, false, crash
	if game == Courier {
		e.Courier = func() delivery.Robot { return crashed[delivery.View, delivery.Command]{crash} }
	} else {
		e.Hunt = func() runtime.Robot { return crashed[runtime.Senses, runtime.Action]{crash} }
	}
}

type crashed[Senses, Action any] struct{ fault *fault.Fault }

func (c crashed[Senses, Action]) Next(*Senses) Action { panic(c.fault) }
