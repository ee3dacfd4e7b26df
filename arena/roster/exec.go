package roster

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
)

// program returns the entry for the COMMAND of exec:COMMAND.
func program(command string) Entry {
	parser := shellwords.NewParser()
	parser.SetExcludeSeparators([]rune(";&|<>()`")...)    // there is no shell to give these a meaning
	words, err := parser.Parse(filepath.ToSlash(command)) // a Windows path holds no escapes
	switch {
	case err != nil:
		return Entry{Name: command, Problem: fmt.Sprintf("exec:%s: a quote is not closed, or a backslash ends the command", command)}
	case len(words) == 0 || words[0] == "":
		return Entry{Name: "exec:", Problem: "exec: needs a command, in quotes if it has spaces: 'exec:python3 bot.py'"}
	}
	return Entry{Name: programName(words), Command: words}
}

// programName picks the word that says most: hunter in "arena pipe hunter", bot in "python3 -u bot.py --fast",
// and otherwise the program's own name.
func programName(words []string) string {
	if at := slices.Index(words, "pipe"); at > 0 {
		if robot := slices.IndexFunc(words[at+1:], isOperand); robot >= 0 {
			return stem(words[at+1+robot])
		}
	}
	if slices.Contains(interpreters, strings.TrimRight(stem(words[0]), "0123456789.")) {
		if script := slices.IndexFunc(words[1:], isScript); script >= 0 {
			return stem(words[1+script])
		}
	}
	return stem(words[0])
}

var interpreters = []string{
	"bash", "bun", "deno", "dotnet", "env", "go", "java", "lua", "node", "perl", "php", "py", "pypy", "python", "ruby", "sh", "uv",
}

func isOperand(word string) bool { return word != "" && word[0] != '-' }

func isScript(word string) bool {
	return isOperand(word) && len(filepath.Ext(word)) > 1 && !strings.ContainsAny(word, "(;=\n")
}
