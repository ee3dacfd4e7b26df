package status

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/internal/text"
)

// captionRows is how many rows of the screen are not the map's.
const captionRows = 3

// Draw lays the scene out in at most that many columns and rows.
func (s *Scene) Draw(columns, rows int, colour bool) []string {
	p := painter{colour: colour}
	w := s.window(columns, max(1, rows-captionRows))
	lines := []string{p.line(columns, s.figures(w)...), p.line(columns, s.intentions()...)}
	lines = append(lines, s.drawMap(w, p)...)
	lines = append(lines, p.line(columns, s.scores()...))
	return lines[:min(len(lines), max(rows, 0))]
}

func (s *Scene) figures(w window) []span {
	r, weight := s.Robots[s.Focus], 0
	for _, p := range s.Load {
		weight += p.Weight
	}
	spans := []span{{badge(r.ID), robotStyle(r.ID)}, {" " + r.Name, bold}}
	add := func(name, value string) { spans = append(spans, span{"  " + name + " ", faint}, span{value, bold}) }
	add("score", fmt.Sprint(r.Score))
	add("money", fmt.Sprint(s.Money))
	add("load", fmt.Sprintf("%d/%d", weight, s.Capacity))
	add("turn", fmt.Sprint(s.Turn))
	add("at", r.At.String())
	if w.width < s.Map.Width() || w.height < s.Map.Height() {
		spans = append(spans, span{fmt.Sprintf(" of %dx%d", s.Map.Width(), s.Map.Height()), faint})
	}
	if s.Left != unknown {
		add("left", fmt.Sprint(s.Left))
	}
	return spans
}

// mostListed is more packages than a line has room for.
const mostListed = 40

func (s *Scene) intentions() []span {
	if fate := s.Robots[s.Focus].Fate; fate != "" {
		return []span{{"out of the game: " + fate, plain}}
	}
	goal := "none"
	if s.Map.Contains(s.Plan.Goal) {
		goal = s.Plan.Goal.String()
	}
	spans := []span{{"goal ", faint}, {goal, bold}}
	if s.Plan.Note != "" {
		spans = append(spans, span{" " + s.Plan.Note, plain})
	}
	if len(s.Load) > 0 {
		spans = append(spans, span{"   carrying", faint})
	}
	for _, p := range s.Load[:min(len(s.Load), mostListed)] {
		spans = append(spans, span{fmt.Sprintf(" %d", p.ID), plain}, span{">" + p.Dest.String(), faint})
	}
	return spans
}

func (s *Scene) scores() (spans []span) {
	for _, r := range s.Robots {
		entry := span{fmt.Sprintf(" %s %d  ", r.Name, r.Score), plain}
		if r.Fate != "" {
			entry = span{fmt.Sprintf(" %s %d (out)  ", r.Name, r.Score), faint}
		}
		spans = append(spans, span{badge(r.ID), robotStyle(r.ID)}, entry)
	}
	return spans
}

func badge(id int) string { return fmt.Sprintf(" %d ", id) }

// style is the parameters of a terminal's "select graphic rendition".
type style string

const (
	plain style = ""
	bold  style = "1"
	faint style = "2"
)

func robotStyle(id int) style {
	colours := [...]style{"203", "78", "213", "215", "117", "229", "141", "255"}
	return "1;38;5;16;48;5;" + colours[uint(id-1)%uint(len(colours))]
}

// span is text in one style. It may be users' text.
type span struct {
	text  string
	style style
}

type painter struct{ colour bool }

// line joins spans, and cuts them off at a width.
func (p painter) line(columns int, spans ...span) string {
	var out strings.Builder
	current := plain
	for _, s := range spans {
		if columns <= 0 {
			break
		}
		if p.colour && s.style != current {
			current = s.style
			out.WriteString(strings.TrimSuffix("\x1b[0;"+string(current), ";") + "m")
		}
		for _, r := range s.text {
			shown := text.Printable(strings.ReplaceAll(string(r), "\t", " "))
			if columns -= text.Width(shown); columns < 0 {
				break
			}
			out.WriteString(shown)
		}
	}
	if current != plain {
		out.WriteString("\x1b[0m")
	}
	return out.String()
}
