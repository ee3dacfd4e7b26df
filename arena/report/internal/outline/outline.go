// Package outline finds the loops and methods in the text of a RoboTalk program that has compiled.
// It is all that explaining a fault needs, and it spares an arena the compiler.
package outline

import (
	"strings"
	"unicode"
)

// mostCallers is how far up the calls Loop looks.
const mostCallers = 20

// Line is what is known of one line.
type Line struct {
	Code   string // with spaces in place of its comments
	Method string // that it is in, or ""
	loop   loop   // the likeliest to spin of the loops that it starts or is in
	calls  []string
}

type loop struct {
	line    int
	isWhile bool
}

// Outline is a program's lines. The first is at index 1.
type Outline []Line

// Read outlines source.
func Read(source string) Outline {
	lines := Outline{{}}
	method, previous := "", ""
	var open []loop  // for each open block
	var current loop // for the next block
	for code := range strings.SplitSeq(withoutComments(source), "\n") {
		line := Line{Code: code, loop: current}
		for _, word := range words(code) {
			switch {
			case word == "while" || word == "repeat" && current.line == 0:
				current = loop{len(lines), word == "while"}
				line.loop = current
			case word == "{":
				open = append(open, current)
			case word == "}" && len(open) > 0:
				if open, current = open[:len(open)-1], (loop{}); len(open) > 0 {
					current = open[len(open)-1]
				}
			case word == "(" && previous != method:
				line.calls = append(line.calls, previous)
			case word == "end":
				method = ""
			case previous == "define":
				method = word
			}
			previous = word
		}
		line.Method = method
		lines = append(lines, line)
	}
	return lines
}

// Loop returns the line of the loop that most likely kept a robot at a line, or 0 if it cannot tell.
// That is the nearest "while" around it, or else the farthest "repeat", following any method that only one line calls.
func (o Outline) Loop(line int) int {
	found := 0
	for range mostCallers {
		if at := o[line].loop; at.isWhile {
			return at.line
		} else if at.line != 0 {
			found = at.line
		}
		if line = o.onlyCaller(o[line].Method); line == 0 {
			break
		}
	}
	return found
}

func (o Outline) onlyCaller(method string) (caller int) {
	for number, line := range o {
		for _, called := range line.calls {
			if called != method || method == "" {
				continue
			}
			if caller != 0 && caller != number {
				return 0
			}
			caller = number
		}
	}
	return caller
}

var brackets = strings.NewReplacer("{", " { ", "}", " } ", "(", " ( ")

// words returns the names, keywords, numbers, braces and opening parentheses in code.
func words(code string) []string {
	return strings.FieldsFunc(brackets.Replace(code), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_{}(", r)
	})
}

// withoutComments keeps every other character at its byte offset.
func withoutComments(source string) string {
	code := []byte(source)
	for at := 0; at < len(source); at++ {
		rest, length := source[at:], 0
		switch {
		case rest[0] == '#' || strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			length = len(comment)
		case strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest[2:], "*/")
			length = min(len(comment)+4, len(rest))
		default:
			continue
		}
		for i := range length {
			if rest[i] != '\n' {
				code[at+i] = ' '
			}
		}
		at += length - 1
	}
	return string(code)
}
