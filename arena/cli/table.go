package cli

import (
	"strings"

	"github.com/robotalk/robotalk/internal/text"
)

// Table lays out rows of cells in columns, for a terminal. Wide characters line up, and users' text stays text.
// Each letter of align is 'l' or 'r', for the left or right edge of one column.
func Table(align string, rows [][]string) string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], text.Width(text.Printable(cell)))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for column, cell := range row {
			cell = text.Printable(cell)
			padding := strings.Repeat(" ", widths[column]-text.Width(cell))
			if cells[column] = cell + padding; align[column] == 'r' {
				cells[column] = padding + cell
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return out.String()
}
