package guard

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk"
)

// allowed is the standard packages that a robot may import: those that only compute.
var allowed = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "encoding/base64", "encoding/binary", "encoding/hex",
	"errors", "fmt", "hash", "hash/crc32", "hash/fnv", "io", "iter", "maps", "math", "math/big", "math/bits", "math/cmplx", "math/rand",
	"math/rand/v2", "regexp", "slices", "sort", "strconv", "strings", "unicode", "unicode/utf16", "unicode/utf8",
}

const (
	orTrust  = "; or, if you trust this robot, add --trust"
	ownDice  = "use the Bot's Rand, or seed your own source from Setup.Seed"
	ownState = "keep what changes in the robot that New returns, so that each match starts afresh"
)

var importAdvice = map[string]string{
	"time":         "a clock differs from run to run, so count turns instead",
	"log":          "use the Bot's Logf, or fmt.Println",
	"log/slog":     "use the Bot's Logf, or fmt.Println",
	"crypto/rand":  ownDice,
	"hash/maphash": "its hashes differ from run to run, so use hash/fnv",
	"sync":         "a robot has one goroutine and shares nothing, so it needs no locks",
	"sync/atomic":  "a robot has one goroutine and shares nothing, so it needs no atomics",
	"runtime":      "this is Go's own runtime, and robots import " + robotalk.Module + "/runtime",
}

func (r rules) importOf(spec *ast.ImportSpec) {
	path, _ := strconv.Unquote(spec.Path.Value)
	// Of this module, only the runtime and the robot's own packages get this far.
	if slices.Contains(allowed, path) || strings.HasPrefix(path, robotalk.Module+"/") {
		return
	}
	advice, ok := importAdvice[path]
	if !ok {
		advice = "keep to packages that only compute, such as fmt, math, slices and strings"
	}
	r.refuse(spec.Path, "a robot may not import "+spec.Path.Value, advice+orTrust)
}

// harmlessDirectives change neither what a program means nor where its lines seem to be.
var harmlessDirectives = []string{"build", "fix", "generate", "noinline"}

func (r rules) directives(file *ast.File) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			directive, ok := ast.ParseDirective(comment.Slash, comment.Text)
			switch {
			case ok && directive.Tool == "go" && !slices.Contains(harmlessDirectives, directive.Name):
				r.refuse(comment, "a robot may not use the directive //go:"+directive.Name, "remove it"+orTrust)
			case r.movesLines(comment):
				r.refuse(comment, "a robot may not use a //line directive, which hides where its code is", "put a space before the word"+orTrust)
			}
		}
	}
}

func (r rules) movesLines(comment *ast.Comment) bool {
	startsLine := r.Fset.PositionFor(comment.Slash, false).Column == 1
	return strings.Contains(comment.Text, ":") &&
		(strings.HasPrefix(comment.Text, "/*line ") || startsLine && strings.HasPrefix(comment.Text, "//line "))
}
