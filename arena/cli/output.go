package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/text"
)

// IsTerminal reports whether a person is watching file.
func IsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// UseColour reports whether to colour what is written to file.
func UseColour(file *os.File) bool { return IsTerminal(file) && os.Getenv("NO_COLOR") == "" }

// Print writes a result to standard output.
func Print(result string) error {
	_, err := os.Stdout.WriteString(result)
	return err
}

// PrintJSON writes a result to standard output as one line.
func PrintJSON[T any](result T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// Report shows diagnostics on standard error, and returns ErrReported if any is an error.
func Report(diagnostics diag.List) error {
	if len(diagnostics) > 0 {
		fmt.Fprint(os.Stderr, diagnostics.Render(UseColour(os.Stderr)))
	}
	if diagnostics.HasErrors() {
		return ErrReported
	}
	return nil
}

// CommandLine writes this program's name and words so that a shell reads them back as the same words.
func CommandLine(words ...string) string {
	quoted := make([]string, 0, 1+len(words))
	for _, word := range append([]string{os.Args[0]}, words...) {
		if word == "" || strings.ContainsFunc(word, specialToShells) {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		quoted = append(quoted, text.Printable(word))
	}
	return strings.Join(quoted, " ")
}

func specialToShells(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:,=+@", r)
}

// Count writes a number of things, such as "1 match" or "12,000 matches".
func Count[N int | int64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " " + many
}
