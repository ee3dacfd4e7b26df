package files

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robotalk/robotalk/internal/diag"
)

// scanner splits a package file into words and single marks. After its first error it sees only the end of the file.
type scanner struct {
	name, text string
	token      string // "" at the end
	at         int    // where token starts
	err        error
}

func (s *scanner) advance() {
	rest := strings.TrimLeftFunc(s.text[s.at+len(s.token):], unicode.IsSpace)
	s.at = len(s.text) - len(rest)
	_, length := utf8.DecodeRuneInString(rest)
	if length > 0 && (inWord(rest[0]) || rest[0] == '-') {
		for length < len(rest) && inWord(rest[length]) {
			length++
		}
	}
	s.token = rest[:length]
}

func inWord(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '.' || c == '_'
}

// accept steps over the token if it is the one given.
func (s *scanner) accept(token string) bool {
	if s.token != token {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.unexpected(strconv.Quote(token))
	}
}

func (s *scanner) number() int {
	n, err := strconv.Atoi(s.token)
	if err != nil {
		s.unexpected("a whole number of at most 18 digits")
	}
	s.advance()
	return n
}

func (s *scanner) unexpected(want string) {
	if s.token == "" {
		s.fail(len(strings.TrimRight(s.text, blanks)), "got the end of the file, want %s", want)
	}
	s.fail(s.at, "got %.24q, want %s", s.token, want)
}

func (s *scanner) fail(at int, format string, args ...any) {
	if s.err == nil {
		position := s.position(at)
		s.err = &Error{s.name, position.Line, position.Column, fmt.Sprintf(format, args...)}
		s.at, s.token = len(s.text), ""
	}
}

func (s *scanner) position(at int) diag.Position {
	return diag.NewSource(s.name, s.text).Position(diag.Pos(at))
}
