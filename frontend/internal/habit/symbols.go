package habit

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	comments = "a comment starts with `//`, or stands between `/*` and `*/`"
	powers   = "multiply instead, as in `x * x`"
)

// symbols has each symbol before any that it starts with.
var symbols = []struct{ symbol, advice string }{
	{"&&", "write `and`"}, {"&", "write `and`"}, {"||", "write `or`"}, {"|", "write `or`"},
	{"===", "compare with `=`"}, {"!==", "write `!=`"}, {"<>", "write `!=`"}, {"~=", "write `!=`"}, {"=!", "write `!=`"},
	{"=<", "write `<=`"}, {"=>", "write `>=`"}, {":=", "assign with `=`"},
	{"<<", "multiply by 2, 4, 8 and so on"}, {">>", "divide by 2, 4, 8 and so on"}, {"**", powers}, {"^", powers},
	{"<!--", comments},
	{";", "a command ends with its line: remove the `;`, and put each command on a line of its own"},
	{":", "a block opens with `{` and closes with `}`; a method has neither, and closes with `end`"},
	{"[", "there are no lists: group with `( )`, and put a block in `{ }`"},
	{"]", "there are no lists: group with `( )`, and put a block in `{ }`"},
	{"?", "choose with `if` and `else`"},
	{".", "write just `move 1`: there are no fractions, objects or full stops"},
	{"\\", "a command cannot go on to the next line; divide with `/`; " + comments},
	{"$", "a name starts with a letter"},
}

// Symbol returns the symbol of another language that text starts with, and what to write instead.
func Symbol(text string) (symbol, advice string) {
	for _, known := range symbols {
		if strings.HasPrefix(text, known.symbol) {
			return known.symbol, known.advice
		}
	}
	return "", ""
}

var lookalikes = map[rune]string{'×': "*", '·': "*", '∗': "*", '÷': "/", '⁄': "/", '≤': "<=", '≥': ">=", '≠': "!="}

// Character says what is wrong with a character that RoboTalk does not use, and what to write instead.
func Character(r rune) (message, advice string) {
	plain := lookalikes[r]
	if narrow := width.LookupRune(r).Narrow(); narrow > ' ' && narrow < unicode.MaxASCII {
		plain = string(narrow)
	}
	switch {
	case r == '!':
		return "RoboTalk has no `!`", "write `not` before a condition, as in `not seeing WALL` or `not x = 0`"
	case r == '`':
		return "RoboTalk does not use backquotes", "remove them: they mark code in a web page or a chat, and are not part of the program"
	case r == '_':
		return "a name cannot start with `_`", "start it with a letter; a number is digits only"
	case r == '"' || r == '\'':
		return "RoboTalk has no text in quotes", "remove the quotes; " + comments
	case unicode.Is(unicode.Quotation_Mark, r):
		return fmt.Sprintf("`%c` is a curly quote from a word processor, and RoboTalk has no text in quotes", r), "remove the quotes; " + comments
	case plain != "":
		return fmt.Sprintf("`%c` (%U) is not RoboTalk's `%s`", r, r, plain), "type `" + plain + "` in its place"
	case unicode.Is(unicode.Dash, r):
		return fmt.Sprintf("`%c` (%U) is a dash from a word processor, not a minus sign", r, r), "type a plain `-` in its place"
	case r == unicode.ReplacementChar:
		return "this character is not valid UTF-8", "save the file as UTF-8; other encodings work only inside comments"
	case unicode.IsMark(r):
		return fmt.Sprintf("the combining mark %U cannot be part of a name", r), "type the accented letter as one character, or leave the mark out"
	case unicode.IsDigit(r):
		return fmt.Sprintf("a number cannot hold `%c`", r), "write numbers with the digits 0 to 9"
	case !unicode.IsGraphic(r):
		return fmt.Sprintf("there is an invisible character here, %U", r), "delete it, or type the line again; it may have come with pasted text"
	}
	return fmt.Sprintf("RoboTalk does not use `%c`", r), "remove it; " + comments
}
