// Package text takes users' text in from files and out to terminals.
package text

import (
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a file's bytes into UTF-8 with LF line ends. It reads UTF-8, and UTF-16 with a byte order mark.
// Bytes that are neither become U+FFFD.
func Decode(data []byte) string {
	decoder := transform.Chain(encoding.BOMOverride(transform.Nop), encoding.UTF8.NewDecoder())
	decoded, _, _ := transform.Bytes(decoder, data) // these decoders replace, and never fail
	return lineEnds.Replace(string(decoded))
}

// Printable replaces each character that could steer a terminal or break a line, one for one. It keeps tabs.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && (unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) || r == '\uFEFF') {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
