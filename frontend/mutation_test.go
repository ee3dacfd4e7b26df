package frontend_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/frontend"
	"github.com/robotalk/robotalk/frontend/syntax"
)

// TestOneSlipGivesOneError spoils each word of ordinary robots in turn.
func TestOneSlipGivesOneError(t *testing.T) {
	slips := map[string]func(string) string{
		"dropped":     func(string) string { return "" },
		"doubled":     func(word string) string { return word + " " + word },
		"capitalised": func(word string) string { return strings.ToUpper(word[:1]) + word[1:] },
		"semicolon":   func(word string) string { return word + ";" },
		"quote":       func(word string) string { return "’" + word },
		"line break": func(word string) string {
			if word == "move" {
				return word // what follows a bare "move" is taken for a command of its own
			}
			return word + "\n"
		},
	}
	for _, path := range glob(t, "testdata/robots/*.rt") {
		var words []string
		for lexeme := range syntax.Lexemes(string(read(t, path))) {
			words = append(words, lexeme.Text)
		}
		for name, slip := range slips {
			inHeader := false
			for i, word := range words {
				// A slip in a method's name or parameters rightly shows at each of its calls.
				skip := inHeader
				if inHeader = word == "define" || inHeader && word != "\n"; skip {
					continue
				}
				spoiled := slices.Concat(words[:i], []string{slip(word)}, words[i+1:])
				program, problems := frontend.Compile(path, []byte(strings.Join(spoiled, " ")), syntax.Extended)
				if program == nil && len(problems) > 1 {
					t.Errorf("%q %s:\n%s", word, name, problems.Render(false))
				}
			}
		}
	}
}
