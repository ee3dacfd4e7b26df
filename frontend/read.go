package frontend

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// The limits on a file. See also syntax.MaxNesting.
const (
	MaxBytes = 1 << 20
	MaxLines = 25_000
)

// ReadFile reads a program, but no more of it than Parse needs to refuse one that is too large.
func ReadFile(path string) ([]byte, error) {
	return text.ReadAtMost(path, MaxBytes+1)
}

// Parse is syntax.Parse for the bytes of a file: it first refuses what is not plain text or is past a limit.
func Parse(name string, data []byte, dialect syntax.Dialect) (*syntax.File, diag.List) {
	for _, format := range documentFormats {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return nil, refuse(name, "this is "+format.name+", not plain text",
				"copy the program into a text editor, or save it as plain text (in TextEdit: Format, Make Plain Text)")
		}
	}
	const shorten = "use loops and methods in place of repeated commands"
	if len(data) > MaxBytes {
		return nil, refuse(name, "this file is larger than the limit of 1 MiB", shorten)
	}
	source := diag.NewSource(name, text.Decode(data))
	if source.LineCount() > MaxLines {
		return nil, refuse(name, fmt.Sprintf("this file has %d lines, and the limit is 25,000", source.LineCount()), shorten)
	}
	file, problems := syntax.Parse(source, dialect)
	// Only a comment may hold a zero byte, so one on the first faulty line says more than the errors do.
	if len(problems) > 0 && strings.Contains(problems[0].Excerpt, "\x00") && strings.Count(source.Text, "\x00") > len(source.Text)/500+1 {
		return nil, refuse(name, "this file has zero bytes: it is not text, or is UTF-16 without a byte order mark",
			"save the program as plain text, in UTF-8")
	}
	return file, problems
}

// documentFormats are told by their first bytes, which no program can start with.
var documentFormats = []struct{ signature, name string }{
	{"PK\x03\x04", "a Word document (.docx) or another zip archive"},
	{"\xD0\xCF\x11\xE0", "a Word document (.doc)"},
	{`{\rtf`, "a Rich Text (RTF) document"},
	{"%PDF-", "a PDF document"},
	{"<!DOCTYPE", "a web page (HTML)"},
	{"<html", "a web page (HTML)"},
}

// refuse blames a file as a whole.
func refuse(name, message, help string) diag.List {
	return diag.List{diag.FileError(name, message, help)}
}
