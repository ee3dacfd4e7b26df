// Package pipe is the line protocol by which a program plays as a robot, from both ends. docs/pipe.md defines it.
//
// In an arena, a stand-in takes the robot's seat and asks the program for each action, so the rules know nothing of pipes.
package pipe

import (
	"strconv"
)

// Version is the protocol's.
const Version = "1"

// The games, as a greeting names them.
const (
	Hunt    = "hunt"
	Courier = "courier"
)

// The first words of lines.
const (
	wordHello  = "robotalk"
	wordFile   = "file"
	wordSource = "source"
	wordStart  = "start"
	wordSense  = "sense"
	wordJoin   = "join"
	wordTurn   = "turn"
	wordPlan   = "plan"
	wordQuit   = "quit"
	wordLog    = "log"
	wordFault  = "fault"
	wordEnd    = "end"
	wordDone   = "done"
)

const (
	maxLine    = 1 << 20  // bytes in a robot's line
	maxText    = 64 << 10 // bytes kept of a logged line, or of a fault's detail
	maxTurnLog = 4 << 20  // bytes kept of what is logged in one turn
	maxSource  = 4 << 20
	maxName    = 255
)

// cutWord splits a line at its first blank.
func cutWord(line []byte) (word, rest []byte) {
	end := 0
	for end < len(line) && !blank(line[end]) {
		end++
	}
	next := end
	for next < len(line) && blank(line[next]) {
		next++
	}
	return line[:end], line[next:]
}

func blank(c byte) bool { return c == ' ' || c == '\t' }

// textAfter returns all that follows a line's first word and one blank, so that indentation is kept.
func textAfter(word, line []byte) string { return string(line[min(len(word)+1, len(line)):]) }

// appendSourceLine appends a RoboTalk line, such as " @31", if there is one.
func appendSourceLine(out []byte, line int) []byte {
	if line <= 0 {
		return out
	}
	return strconv.AppendInt(append(out, " @"...), int64(line), 10)
}

// cutSourceLine reads a RoboTalk line, if one comes first.
func cutSourceLine(words []byte) (line int32, rest []byte) {
	if word, rest := cutWord(words); len(word) > 1 && word[0] == '@' {
		if n, err := strconv.ParseUint(string(word[1:]), 10, 31); err == nil {
			return int32(n), rest
		}
	}
	return 0, words
}

func clip[T string | []byte](text T, size int) T { return text[:min(len(text), size)] }
