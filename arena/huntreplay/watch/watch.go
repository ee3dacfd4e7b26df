// Package watch draws a recorded match of Hunt for the terminal, a round at a time.
package watch

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntreplay"
	"github.com/robotalk/robotalk/arena/report"
	"github.com/robotalk/robotalk/arena/screen"
)

const (
	squareWidth  = 2
	maxNameRunes = 16
	beamColour   = "\x1b[1;91m"
	plain        = "\x1b[m"
)

// Show is a screen.Show of some rounds of a recording. A board too large for the window follows the robot in focus.
type Show struct {
	recording   *huntreplay.Recording
	cursor      *huntreplay.Cursor
	first, last int
	round       int // the latest that has been played
	focus       int
	colour      bool
}

// New returns a Show that is about to play the first of the rounds.
func New(recording *huntreplay.Recording, rounds huntreplay.Rounds, focus int, colour bool) *Show {
	s := &Show{recording: recording, cursor: recording.Cursor(), focus: focus, colour: colour}
	s.last = min(rounds.Last, recording.LastRound())
	s.first = min(max(rounds.First, recording.FirstRound), s.last+1)
	s.seek(s.first - 1)
	return s
}

func (s *Show) seek(round int) {
	for s.cursor.Step() > 0 && s.cursor.Turn().Round > round {
		s.cursor.Back()
	}
	for s.round = round; s.cursor.Forward(round); {
		continue
	}
}

// Step plays a round.
func (s *Show) Step() bool {
	more := s.round < s.last
	if more {
		s.seek(s.round + 1)
	}
	return more
}

// Back undoes a round.
func (s *Show) Back() bool {
	more := s.round >= s.first
	if more {
		s.seek(s.round - 1)
	}
	return more
}

// FocusNext follows the robot in the next seat.
func (s *Show) FocusNext() { s.focus = (s.focus + 1) % len(s.recording.Robots) }

// Frame draws a heading, as much of the board as fits, and a line for each robot.
func (s *Show) Frame(width, height int) []string {
	players := make([]hunt.Player, len(s.recording.Robots))
	for seat := range players {
		players[seat] = s.cursor.Player(seat)
	}
	standings := s.standings(players)
	top, rows := screen.Window(players[s.focus].Row, s.recording.Rows, height-1-len(standings))
	left, columns := screen.Window(players[s.focus].Column, s.recording.Columns, width/squareWidth)

	heading := fmt.Sprintf("Round %d of %d", s.round, s.recording.Rounds)
	if rows < s.recording.Rows || columns < s.recording.Columns {
		heading += fmt.Sprintf("   rows %d-%d, columns %d-%d, following robot %d", top, top+rows-1, left, left+columns-1, s.focus+1)
	}
	lines, beams := []string{heading}, s.beams(players)
	for row := top; row < top+rows; row++ {
		var line strings.Builder
		for column := left; column < left+columns; column++ {
			line.WriteString(s.square(hunt.Square{Row: row, Column: column}, players, beams))
		}
		lines = append(lines, line.String())
	}
	return append(lines, standings...)
}

func (s *Show) square(square hunt.Square, players []hunt.Player, beams map[hunt.Square]string) string {
	things := s.cursor.At(square)
	switch beam := beams[square]; {
	case beam == "" || things != 0 || standsOn(square, players):
		return report.DrawSquare(square, things, players, s.colour)
	case s.colour:
		return beamColour + beam + plain
	default:
		return beam
	}
}

func standsOn(square hunt.Square, players []hunt.Player) bool {
	for seat := range players {
		if players[seat].Square == square && players[seat].Status != hunt.Destroyed {
			return true
		}
	}
	return false
}

// beams returns the squares that this round's zaps crossed.
func (s *Show) beams(players []hunt.Player) map[hunt.Square]string {
	beams := map[hunt.Square]string{}
	for seat, player := range players {
		if turn, ok := s.cursor.TurnOf(seat); ok && turn.Round == s.round && turn.Action == "zap" && turn.Mark != "" {
			for distance := 1; distance <= turn.Distance; distance++ {
				beams[player.Ahead(player.Facing, distance)] = [...]string{"| ", "--"}[player.Facing%2]
			}
		}
	}
	return beams
}

func (s *Show) standings(players []hunt.Player) []string {
	rows := [][]string{{"", "robot", "score", "holds", "hp", "this round"}}
	for seat, player := range players {
		doing := player.Status.String()
		if turn, ok := s.cursor.TurnOf(seat); ok && turn.Round == s.round && player.Status != hunt.Destroyed {
			doing = strings.TrimSuffix(turn.Action+": "+turn.Text, ": ")
		}
		rows = append(rows, []string{
			strconv.Itoa(seat + 1), fmt.Sprintf("%.*s", maxNameRunes, s.recording.Robots[seat].Name),
			strconv.Itoa(player.Score), strconv.Itoa(player.Holding.Total()), strconv.Itoa(player.HP), doing,
		})
	}
	return strings.Split(strings.TrimSuffix(cli.Table("rlrrrl", rows), "\n"), "\n")
}
