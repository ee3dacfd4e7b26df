package status

import (
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/internal/text"
)

// captionRows is how many rows of the screen are not the map's.
const captionRows = 4

// Draw lays the scene out in at most that many columns and rows. The footer ends with keys.
func (s *Scene) Draw(columns, rows int, colour bool, keys string) []string {
	p := painter{colour: colour}
	w := s.window(columns, max(1, rows-captionRows))
	lines := []string{p.line(columns, s.figures()...), p.line(columns, s.intentions()...)}
	lines = append(lines, s.drawMap(w, p)...)
	lines = append(lines, p.line(columns, s.scores()...), p.line(columns, span{s.progress(w) + "   ", plain}, span{keys, faint}))
	return lines[:min(len(lines), max(rows, 0))]
}

func (s *Scene) figures() []span {
	r, weight := s.Robots[s.Focus], 0
	for _, p := range s.Load {
		weight += p.Weight
	}
	spans := []span{{badge(r.ID), robotStyle(r.ID)}, {" " + r.Name, bold}}
	for _, figure := range [][2]string{
		{"score", fmt.Sprint(r.Score)}, {"money", fmt.Sprint(s.Money)}, {"load", fmt.Sprintf("%d/%d", weight, s.Capacity)}, {"at", r.At.String()},
	} {
		spans = append(spans, span{"   " + figure[0] + " ", faint}, span{figure[1], bold})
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

func (s *Scene) progress(w window) string {
	line := fmt.Sprintf("turn %d", s.Turn)
	if s.Left != unknown {
		line += fmt.Sprintf(", %d left", s.Left)
	}
	if w.width < s.Map.Width() || w.height < s.Map.Height() {
		line += fmt.Sprintf(", x %d-%d y %d-%d of %dx%d", w.x, w.x+w.width-1, w.y, w.y+w.height-1, s.Map.Width(), s.Map.Height())
	}
	return line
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
