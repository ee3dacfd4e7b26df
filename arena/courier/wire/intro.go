package wire

import (
	"fmt"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Intro is a server's answer to Hello. A reply that says where everyone is comes next.
type Intro struct {
	Map      delivery.Map
	ID       int
	Capacity int
	Money    int
}

// AppendIntro appends the map's size, its rows from the south, and the robot's own figures.
func AppendIntro(out []byte, intro Intro) []byte {
	m := intro.Map
	out = append(appendNumbers(out, m.Width(), m.Height()), '\n')
	for y := 1; y <= m.Height(); y++ {
		out = append(append(out, m.Row(y)...), '\n')
	}
	return append(appendNumbers(out, intro.ID, intro.Capacity, intro.Money), '\n')
}

// Intro reads those lines.
func (r *Reader) Intro() (Intro, error) {
	m, err := r.terrain()
	if err != nil {
		return Intro{}, err
	}
	line, err := r.Line(MaxServer)
	if err != nil {
		return Intro{}, err
	}
	w := words{rest: line}
	intro := Intro{Map: m, ID: w.integer("the robot's id"), Capacity: w.integer("its capacity"), Money: w.integer("its money")}
	return intro, w.end()
}

func (r *Reader) terrain() (delivery.Map, error) {
	line, err := r.Line(MaxServer)
	if err != nil {
		return delivery.Map{}, err
	}
	w := words{rest: line}
	width, height := w.integer("the map's width"), w.integer("the map's height")
	if err := w.end(); err != nil {
		return delivery.Map{}, err
	}
	if min(width, height) < 1 || max(width, height) > delivery.MaxSide {
		return delivery.Map{}, &Error{fmt.Sprintf("the map is %dx%d, want 1x1 to %dx%[3]d", width, height, delivery.MaxSide)}
	}
	rows := make([]string, height)
	for y := 1; y <= height; y++ {
		if line, err = r.Line(MaxServer); err != nil {
			return delivery.Map{}, err
		}
		if len(line) != width {
			return delivery.Map{}, &Error{fmt.Sprintf("the map's row y=%d has %d squares, want %d", y, len(line), width)}
		}
		rows[height-y] = string(line)
	}
	m, err := delivery.NewMap(rows...)
	if err != nil {
		return delivery.Map{}, &Error{"the map's " + err.Error()}
	}
	return m, nil
}
