// Package text takes users' text in from files and out to terminals.
package text

import (
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a file's bytes into UTF-8 with LF line ends. It reads UTF-8, and UTF-16 with a byte order mark.
// Bytes that are neither become U+FFFD.
func Decode(data []byte) string {
	return decode(data, transform.Chain(encoding.BOMOverride(transform.Nop), encoding.UTF8.NewDecoder()))
}

// DecodeKeepingBytes is Decode for text that will be written back: bytes that are not UTF-8 stay as they are.
func DecodeKeepingBytes(data []byte) string {
	return decode(data, encoding.BOMOverride(transform.Nop))
}

func decode(data []byte, decoder transform.Transformer) string {
	decoded, _, _ := transform.Bytes(decoder, data) // these decoders replace, and never fail
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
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
