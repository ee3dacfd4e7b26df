package codegen

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// quoter shows each RoboTalk line once, as a comment above its translation.
type quoter struct {
	source *diag.Source
	done   []bool // by line
}

func newQuoter(file *syntax.File) quoter {
	q := quoter{source: file.Source, done: make([]bool, file.Source.LineCount()+1)}
	q.done[0] = true
	for _, method := range file.Methods { // these stop a look backward from running into other code
		q.done[q.source.Line(method.End-1)] = true
	}
	return q
}

func (q quoter) line(node syntax.Node) int { return q.source.Line(node.Extent().Start) }

// quote returns the line that a node starts on, and the lines not yet shown that lead up to it.
// The line number in front keeps any of them from being a directive to Go.
func (q quoter) quote(node syntax.Node) (comments []jen.Code) {
	for line := q.line(node); !q.done[line]; line-- {
		q.done[line] = true
		if content := strings.TrimSpace(text.Printable(q.source.LineText(line))); strings.Trim(content, "{} \t") != "" {
			comments = append(comments, jen.Commentf("%d: %.200s", line, content))
		}
	}
	slices.Reverse(comments)
	return comments
}
