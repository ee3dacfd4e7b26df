package pipe

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/runtime"
)

// appendSenses appends a line such as "sense 1 1 east WALL 18 FUEL,WALL -".
func appendSenses(out []byte, s *runtime.Senses) []byte {
	out = strconv.AppendInt(append(out, wordSense+" "...), int64(s.Row), 10)
	out = strconv.AppendInt(append(out, ' '), int64(s.Column), 10)
	out = appendKeyword(append(out, ' '), s.Heading)
	out = appendKeyword(append(out, ' '), s.Seen)
	out = strconv.AppendInt(append(out, ' '), int64(s.Distance), 10)
	return append(appendThings(appendThings(out, s.Smelled), s.Held), '\n')
}

func appendThings(out []byte, things runtime.Things) []byte {
	if things == 0 {
		return append(out, " -"...)
	}
	separator := byte(' ')
	for thing := range runtime.Enemy + 1 {
		if things.Has(thing) {
			out, separator = appendKeyword(append(out, separator), thing), ','
		}
	}
	return out
}

func parseSenses(line []byte) (runtime.Senses, bool) {
	w := words{rest: line}
	known := string(w.next()) == wordSense
	senses := runtime.Senses{
		Row: w.number(), Column: w.number(), Heading: keyword(&w, w.next(), runtime.West),
		Seen: keyword(&w, w.next(), runtime.Enemy), Distance: w.number(), Smelled: w.things(), Held: w.things(),
	}
	return senses, known && !w.wrong
}

// appendAction appends a line such as "turn left @31", or reports false if the rules have no such action.
func appendAction(out []byte, action runtime.Action) ([]byte, bool) {
	out = appendKeyword(out, action.Kind)
	switch arg := uint32(action.Arg); {
	case action.Kind == runtime.KindMove:
		out = strconv.AppendInt(append(out, ' '), int64(action.Arg), 10)
	case action.Kind == runtime.KindTurn && arg <= uint32(runtime.Around):
		out = appendKeyword(append(out, ' '), runtime.Direction(arg))
	case (action.Kind == runtime.KindTake || action.Kind == runtime.KindDrop) && arg <= uint32(runtime.Enemy):
		out = appendKeyword(append(out, ' '), runtime.Thing(arg))
	case action.Kind != runtime.KindZap && action.Kind != runtime.KindFinish:
		return out, false
	}
	return append(appendSourceLine(out, int(action.Line)), '\n'), true
}

func parseAction(line []byte) (runtime.Action, bool) {
	w := words{rest: line}
	action := runtime.Action{Kind: keyword(&w, w.next(), runtime.KindFinish)}
	switch action.Kind {
	case runtime.KindMove:
		action = runtime.Move(w.number())
	case runtime.KindTurn:
		action.Arg = int32(keyword(&w, w.next(), runtime.Around))
	case runtime.KindTake, runtime.KindDrop:
		action.Arg = int32(keyword(&w, w.next(), runtime.Enemy))
	}
	action.Line, w.rest = cutSourceLine(w.rest)
	return action, !w.wrong && len(w.rest) == 0
}

// words takes a line apart, and remembers whether any word was wrong.
type words struct {
	rest  []byte
	wrong bool
}

func (w *words) next() (word []byte) {
	word, w.rest = cutWord(w.rest)
	return word
}

// number reads a whole number. One too large becomes the largest.
func (w *words) number() int {
	n, err := strconv.Atoi(string(w.next()))
	w.wrong = w.wrong || err != nil && !errors.Is(err, strconv.ErrRange)
	return n
}

func (w *words) things() (things runtime.Things) {
	if list := w.next(); string(list) != "-" {
		for word := range bytes.SplitSeq(list, []byte{','}) {
			things |= 1 << keyword(w, word, runtime.Enemy)
		}
	}
	return things
}

type enumeration interface {
	~uint8
	String() string
}

func appendKeyword[E enumeration](out []byte, value E) []byte { return append(out, value.String()...) }

// keyword returns the value, up to last, that a word names in any case.
func keyword[E enumeration](w *words, word []byte, last E) E {
	for value := E(0); value <= last; value++ {
		if name := value.String(); len(name) == len(word) && strings.EqualFold(name, string(word)) {
			return value
		}
	}
	w.wrong = true
	return 0
}
