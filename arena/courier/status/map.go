package status

import (
	"fmt"
	"slices"

	"github.com/robotalk/robotalk/arena/screen"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// window is the part of the map that is drawn.
type window struct {
	x, y          int // of its south-west square
	width, height int
	columns       int  // of the screen
	wide          bool // each square takes two columns, and so looks square
}

// window shows the whole map if that fits, and otherwise the part around the robot in focus.
func (s *Scene) window(columns, rows int) window {
	w := window{columns: columns, wide: 2*s.Map.Width() <= columns || s.Map.Width() > columns}
	if w.wide {
		columns /= 2
	}
	at := s.Robots[s.Focus].At
	w.x, w.width = screen.Window(at.X-1, s.Map.Width(), columns)
	w.y, w.height = screen.Window(at.Y-1, s.Map.Height(), rows)
	w.x, w.y = w.x+1, w.y+1
	return w
}

// look is how a square is drawn. In one column it is the first character alone.
type look struct {
	glyphs string
	ink    style
}

const ground style = "48;5;235"

var (
	openLook  = look{". ", ground + ";38;5;239"}
	wallLook  = look{"##", "48;5;243;38;5;243"}
	waterLook = look{"~~", "48;5;24;38;5;32"}
	baseLook  = look{"@ ", "48;5;58;38;5;186"}
	pileLook  = look{"$ ", "1;48;5;178;38;5;16"}
	pathLook  = look{"* ", ground + ";38;5;51"}
	destLook  = look{"+ ", ground + ";1;38;5;220"}
	goalLook  = look{"X ", "1;48;5;51;38;5;16"}
)

func (s *Scene) drawMap(w window, p painter) []string {
	marks := s.marks(w)
	lines, spans := make([]string, 0, w.height), make([]span, w.width)
	for y := w.y + w.height - 1; y >= w.y; y-- {
		for i := range spans {
			at := delivery.Point{X: w.x + i, Y: y}
			square, marked := marks[at]
			if !marked {
				square = s.terrain(at)
			}
			if spans[i] = (span{square.glyphs, square.ink}); !w.wide {
				spans[i].text = square.glyphs[:1]
			}
		}
		lines = append(lines, p.line(w.columns, spans...))
	}
	return lines
}

func (s *Scene) terrain(at delivery.Point) look {
	switch tile := s.Map.At(at); {
	case tile == delivery.Wall:
		return wallLook
	case tile == delivery.Water:
		return waterLook
	case s.HasPile(at):
		return pileLook
	case tile == delivery.Base:
		return baseLook
	default:
		return openLook
	}
}

// marks is what covers the terrain, each kind on top of the last.
func (s *Scene) marks(w window) map[delivery.Point]look {
	marks := map[delivery.Point]look{}
	mark := func(at delivery.Point, l look) {
		if at.X >= w.x && at.X < w.x+w.width && at.Y >= w.y && at.Y < w.y+w.height {
			marks[at] = l
		}
	}
	for _, at := range s.Plan.Path {
		if s.Map.At(at) == delivery.Open && !s.HasPile(at) {
			mark(at, pathLook)
		}
	}
	for _, p := range s.Load {
		mark(p.Dest, destLook)
	}
	mark(s.Plan.Goal, goalLook)
	for _, r := range append(slices.Clip(s.Robots), s.Robots[s.Focus]) {
		if r.Fate == "" {
			mark(r.At, look{w.label(r.ID), robotStyle(r.ID)})
		}
	}
	return marks
}

// label is as many of an id's last digits as a square has room for.
func (w window) label(id int) string {
	if w.wide {
		return fmt.Sprintf("%-2d", uint(id)%100)
	}
	return fmt.Sprint(uint(id) % 10)
}
