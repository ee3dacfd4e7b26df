package format

import (
	"bytes"
	"strings"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

const indent = "  "

// line is one line of the result.
type line struct {
	start      int // in builder.text; it ends where the next starts
	depth      int
	first      string // its first lexeme that is no comment
	afterBlank bool
}

// builder cuts lexemes into lines, and spaces them.
type builder struct {
	text  []byte
	lines []line
	depth int

	open     bool // the last line has not ended
	full     bool // it may take more comments, but no more code
	blank    bool // an empty line has gone by
	glued    bool // the next lexeme follows with no space
	previous syntax.Lexeme
}

func (b *builder) endLine() { b.open = false }

func (b *builder) gap(lexemes []syntax.Lexeme) {
	for i, lexeme := range lexemes {
		if lexeme.Class == syntax.LineEnd {
			b.blank = i > 0 && lexemes[i-1].Class == syntax.LineEnd
			b.endLine()
			continue
		}
		b.write(strings.TrimRight(lexeme.Text, " \t"), true)
		b.glued = false
		b.full = b.full || lexeme.Class == syntax.LongComment
	}
}

func (b *builder) code(lexeme syntax.Lexeme) {
	word := lexeme.Text
	if closes(word) {
		b.depth--
	}
	if b.full || closes(word) {
		b.endLine()
	}
	tight := b.glued || word == ")" || word == "," || word == "(" && b.previous.Class == syntax.Identifier
	b.write(word, !tight || b.open && bytes.HasSuffix(b.text, []byte("*/")))

	current := &b.lines[len(b.lines)-1]
	if current.first == "" {
		current.first = word
	}
	afterOperand := b.previous.Class == syntax.Identifier || b.previous.Class == syntax.Operand || b.previous.Text == ")"
	b.glued = word == "(" || (word == "+" || word == "-") && !afterOperand
	b.full = word == "{" || word == "}"
	if word == "{" || word == "define" {
		b.depth++
	}
	b.previous = lexeme
}

func closes(word string) bool { return word == "}" || word == "end" }

func (b *builder) write(word string, spaced bool) {
	if !b.open {
		b.lines = append(b.lines, line{start: len(b.text), depth: b.depth, afterBlank: b.blank})
		b.open, b.full, b.blank = true, false, false
	} else if spaced {
		b.text = append(b.text, ' ')
	}
	b.text = append(b.text, word...)
}

// print indents the lines. It keeps single empty lines between commands, and puts one around each method.
func (b *builder) print() []byte {
	b.separateMethods()
	out := make([]byte, 0, 2*len(b.text))
	for i, current := range b.lines {
		if i > 0 && current.afterBlank && b.lines[i-1].depth >= current.depth && !closes(current.first) && current.first != "else" {
			out = append(out, '\n')
		}
		for range current.depth {
			out = append(out, indent...)
		}
		end := len(b.text)
		if i+1 < len(b.lines) {
			end = b.lines[i+1].start
		}
		out = append(append(out, b.text[current.start:end]...), '\n')
		if len(out) > frontend.MaxBytes {
			break
		}
	}
	return out
}

// separateMethods counts the comments straight above a "define" as part of its method.
func (b *builder) separateMethods() {
	for i, current := range b.lines {
		if current.first == "end" && i+1 < len(b.lines) {
			b.lines[i+1].afterBlank = true
		}
		if current.first == "define" {
			top := i
			for top > 0 && !b.lines[top].afterBlank && b.lines[top-1].first == "" {
				top--
			}
			b.lines[top].afterBlank = true
		}
	}
}
