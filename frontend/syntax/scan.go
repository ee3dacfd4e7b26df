package syntax

import (
	"maps"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robotalk/robotalk/internal/diag"
)

// scanner cuts text into tokens. It reports nothing: what is wrong is a token too. Copy it to look ahead.
type scanner struct {
	text  string
	at    int
	words *dictionary
}

// dictionary holds the keywords and the names seen so far, so that a word costs one look-up.
type dictionary struct {
	meanings map[string]meaning
	symbols  []string
}

func newScanner(text string) scanner {
	return scanner{text: text, words: &dictionary{meanings: maps.Clone(keywords)}}
}

func (d *dictionary) lookUp(word string) meaning {
	known, ok := d.meanings[word]
	if !ok {
		known = meaning{tName, int32(len(d.symbols))}
		d.meanings[word] = known
		d.symbols = append(d.symbols, word)
	}
	return known
}

var punctuation = [utf8.RuneSelf]meaning{
	'\n': {kind: tEOL}, ',': {kind: tComma},
	'(': {kind: tOpenParen}, ')': {kind: tCloseParen}, '{': {kind: tOpenBrace}, '}': {kind: tCloseBrace},
	'+': {tSign, int32(Plus)}, '-': {tSign, int32(Minus)},
	'*': {tProduct, int32(Times)}, '%': {tProduct, int32(Remainder)},
}

// scan returns the next token, comments included.
func (s *scanner) scan() token {
	for s.at < len(s.text) {
		start := s.at
		c := s.text[start]
		s.at++
		var found meaning
		switch {
		case c == ' ' || c == '\t':
			continue
		case isLetter(c):
			found = s.word(start)
		case isDigit(c):
			found = s.number(start)
		case c < utf8.RuneSelf && punctuation[c].kind != tEOF:
			found = punctuation[c]
		default:
			r, size := utf8.DecodeRuneInString(s.text[start:])
			s.at = start + size
			if unicode.IsSpace(r) {
				continue
			}
			found = s.other(r, start)
		}
		return token{diag.Span{Start: diag.Pos(start), End: diag.Pos(s.at)}, found}
	}
	return token{Span: diag.Span{Start: diag.Pos(s.at), End: diag.Pos(s.at)}}
}

// other scans a token whose first character, r, does not settle what it is.
func (s *scanner) other(r rune, start int) meaning {
	switch {
	case r == '=' && s.skip('='):
		return meaning{tComparison, int32(Equal)}
	case r == '=':
		return meaning{tEquals, int32(Equal)}
	case r == '<' && s.skip('='):
		return meaning{tComparison, int32(LessOrEqual)}
	case r == '<':
		return meaning{tComparison, int32(Less)}
	case r == '>' && s.skip('='):
		return meaning{tComparison, int32(GreaterOrEqual)}
	case r == '>':
		return meaning{tComparison, int32(Greater)}
	case r == '!' && s.skip('='):
		return meaning{tComparison, int32(NotEqual)}
	case r == '#' || r == '/' && s.skip('/'):
		line, _, _ := strings.Cut(s.text[s.at:], "\n")
		s.at += len(line)
		return meaning{kind: tComment}
	case r == '/' && s.skip('*'):
		return s.blockComment()
	case r == '/':
		return meaning{tProduct, int32(Divide)}
	case unicode.IsLetter(r):
		return s.word(start)
	case isQuote(r):
		s.quoted()
	}
	return meaning{kind: tStray}
}

func (s *scanner) skip(c byte) bool {
	if s.at == len(s.text) || s.text[s.at] != c {
		return false
	}
	s.at++
	return true
}

func (s *scanner) word(start int) meaning {
	s.skipNameCharacters()
	return s.words.lookUp(s.text[start:s.at])
}

func (s *scanner) skipNameCharacters() {
	text, at := s.text, s.at
	for at < len(text) {
		if c := text[at]; isLetter(c) || isDigit(c) || c == '_' {
			at++
			continue
		} else if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			break
		}
		at += size
	}
	s.at = at
}

// number stops at the last digit, even before a letter: `1and` is two words.
func (s *scanner) number(start int) meaning {
	value := int64(0)
	for s.at = start; s.at < len(s.text) && isDigit(s.text[s.at]); s.at++ {
		value = min(value*10+int64(s.text[s.at]-'0'), math.MaxInt32+1)
	}
	if s.at+1 < len(s.text) && s.text[s.at] == '.' && isDigit(s.text[s.at+1]) {
		s.at++
		s.skipNameCharacters()
		return meaning{kind: tBadNumber}
	}
	if value > math.MaxInt32 {
		return meaning{kind: tBadNumber}
	}
	return meaning{tNumber, int32(value)}
}

func (s *scanner) blockComment() meaning {
	body, _, closed := strings.Cut(s.text[s.at:], "*/")
	if !closed {
		s.at = len(s.text)
		return meaning{kind: tOpenComment}
	}
	s.at += len(body) + len("*/")
	if strings.Contains(body, "\n") {
		return meaning{kind: tLongComment}
	}
	return meaning{kind: tComment}
}

// quoted takes in text up to a closing quote on the same line, so that what is quoted causes no further errors.
func (s *scanner) quoted() {
	for length, r := range s.text[s.at:] {
		if r == '\n' {
			return
		}
		if isQuote(r) {
			s.at += length + utf8.RuneLen(r)
			return
		}
	}
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isQuote(r rune) bool  { return unicode.Is(unicode.Quotation_Mark, r) }
