package replay

import "strings"

// The most that is kept of one robot's log.
const (
	maxLogBytes  = 1 << 20
	maxLineBytes = 1000
	lineOverhead = 16 // so that empty lines count too
)

// Log is the lines that a robot logged, in order.
type Log struct {
	Lines   []LogLine `json:"lines,omitempty"`
	Dropped int       `json:"dropped,omitempty"` // how many more there were
	size    int
}

// LogLine is one line of a Log.
type LogLine struct {
	Step int    `json:"step"` // of the recording, from 1
	Text string `json:"text"`
}

// Add appends a line, unless the log is full.
func (l *Log) Add(step int, line string) {
	if l.size >= maxLogBytes {
		l.Dropped++
		return
	}
	if len(line) > maxLineBytes {
		line = strings.ToValidUTF8(line[:maxLineBytes], "") + "…"
	}
	l.size += len(line) + lineOverhead
	l.Lines = append(l.Lines, LogLine{step, line})
}
