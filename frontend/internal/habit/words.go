// Package habit knows what beginners write in place of RoboTalk: misspellings, and the ways of other languages.
// Each function returns "" if it has no guess.
package habit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/internal/spell"
)

// table maps lower-case words, several to an entry, to advice or to the word that was meant.
type table []struct{ words, answer string }

func (t table) lookUp(word string) string {
	word = strings.ToLower(word)
	for _, entry := range t {
		for known := range strings.FieldsSeq(entry.words) {
			if known == word {
				return entry.answer
			}
		}
	}
	return ""
}

// nearest returns the keyword that word is, or is close to.
func nearest(word, keywords string) string {
	if slices.Contains(strings.Fields(keywords), word) {
		return word
	}
	return spell.Closest(word, strings.FieldsSeq(keywords))
}

// respell advises on a word that is close to one of keywords.
func respell(word, keywords string) string {
	switch near := spell.Closest(word, strings.FieldsSeq(keywords)); {
	case near == "":
		return ""
	case strings.EqualFold(near, word):
		return "capitals matter: write `" + near + "`"
	default:
		return "did you mean `" + near + "`?"
	}
}

var commands = table{
	{"for foreach loop", "RoboTalk's loops are `repeat 4 { ... }` and `while count < 4 { ... }`"},
	{"do until", "a loop tests first: write `while`, a condition, and a block in braces"},
	{"forever", "to go on for ever, write `while 1 = 1 {`"},
	{"elif elsif elseif", "write `else if`"},
	{"unless", "write `if not`"},
	{"otherwise", "write `else`"},
	{"then begin", "a block opens with `{` and closes with `}`"},
	{"switch case match", "choose with `if` and `else if`"},
	{"endif fi endwhile wend done endrepeat endfor", "a block closes with `}`"},
	{"def func function fn fun sub proc procedure method to void", "a method starts like `define hop n`, and closes with `end`"},
	{"public private static class package import include using", "a program is just commands and methods, with nothing around them"},
	{"int var let const set long float double bool boolean dim", "a variable needs no declaration: write just `count = 1`"},
	{"global nonlocal", "a method already sees its callers' variables, so remove this line"},
	{"break continue goto", "a loop ends when its condition is false; to leave it early, put it in a method and `return`"},
	{"pass", "a block may be empty, so remove this line"},
	{"exit quit stop halt", "`return` in the main program ends it"},
	{"print println printf puts echo say system console", "a robot cannot print; `robotalk run --trace` shows what it does"},
	{"call", "call a method by its name, as in `hop()`"},
	{"forward fd go walk step advance moveforward", "to go ahead, write `move 1`"},
	{"back backward backwards", "to go back, write `move -1`"},
	{"rotate face", "write `turn` and a direction, as in `turn left`"},
	{"turnleft turn_left", "write `turn left`"},
	{"turnright turn_right", "write `turn right`"},
	{"turnaround turn_around", "write `turn around`"},
	{"pick pickup grab get collect", "write `take` and a thing, as in `take FUEL`"},
	{"put place", "write `drop` and a thing, as in `drop FUEL`"},
	{"shoot fire attack", "write `zap`"},
	{"wait sleep skip", "to let a turn go by, write `move 0`"},
}

// Command advises on a word that starts a line, but is no keyword and no method.
func Command(word string) string {
	if advice := commands.lookUp(word); advice != "" {
		return advice
	}
	return respell(word, "move turn take drop zap repeat while if else return define end")
}

var conditions = table{
	{"true forever", "for a condition that always holds, write `1 = 1`"},
	{"false", "for a condition that never holds, write `1 = 0`"},
	{"see sees look looking", "write `seeing` and a thing, as in `seeing FUEL`"},
	{"smell smells", "write `smelling` and a thing, as in `smelling FUEL`"},
	{"has have hold holds carrying", "write `holding` and a thing, as in `holding FUEL`"},
	{"face faces", "write `facing` and a direction, as in `facing north`"},
}

// Condition advises on a name that stands where a condition should.
func Condition(word string) string {
	if advice := conditions.lookUp(word); advice != "" {
		return advice
	}
	if strings.EqualFold(word, "not") {
		return respell(word, "not")
	}
	return respell(word, "seeing smelling holding facing")
}

var joiners = table{
	{"then do begin", "leave it out: a block opens with `{` and closes with `}`"},
	{"times steps step squares square spaces degrees", "leave it out: the number is enough"},
	{"and", "capitals matter: write `and`"},
	{"or", "capitals matter: write `or`"},
	{"else", "capitals matter: write `else`"},
	{"elif elsif elseif", "write `else if`"},
	{"mod", "for the remainder, write `%`"},
	{"div", "`/` divides, and rounds toward zero"},
	{"is equals", "compare with `=` or `!=`"},
}

// Joiner advises on a name that follows a whole expression, condition or block.
func Joiner(word string) string { return joiners.lookUp(word) }

var ways = table{
	{"forward forwards ahead", "`move` takes a number: `move 1` goes ahead"},
	{"back backward backwards", "`move` takes a number: `move -1` goes back"},
	{"up down", "`move` takes a number: first `turn north` or `turn south`, then `move 1`"},
}

// Way advises on a name that says which way to move.
func Way(word string) string { return ways.lookUp(word) }

var values = table{
	{"true", "RoboTalk has only numbers: use 1 for true"},
	{"false", "RoboTalk has only numbers: use 0 for false"},
	{"null nil none", "RoboTalk has only numbers: use 0"},
	{"forever", "to go on for ever, write `while 1 = 1 {`"},
	{"col", "did you mean `column`?"},
	{"dist", "did you mean `distance`?"},
}

// Value advises on a name that is read but never assigned.
func Value(word string) string {
	if advice := cmp.Or(Way(word), values.lookUp(word)); advice != "" {
		return advice
	}
	return respell(word, "distance row column")
}

var directions = table{
	{"up n", "north"}, {"down s", "south"}, {"e", "east"}, {"w", "west"},
	{"l counterclockwise anticlockwise 270", "left"}, {"r clockwise 90", "right"},
	{"back backward backwards behind about 180", "around"},
}

// Direction returns the direction that word probably means.
func Direction(word string) string {
	if meant := directions.lookUp(word); meant != "" {
		return meant
	}
	return nearest(word, "north east south west left right around")
}

var things = table{
	{"gun zap zapper weapon", "ZAP_GUN"}, {"robot bot opponent enemies", "ENEMY"},
	{"shield", "ARMOR"}, {"gas energy", "FUEL"},
}

// Thing returns the thing that word probably means.
func Thing(word string) string {
	if meant := things.lookUp(word); meant != "" {
		return meant
	}
	return nearest(word, "WALL ENEMY FUEL ARMOR ZAP_GUN")
}
