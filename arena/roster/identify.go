package roster

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robotalk/robotalk/arena/cli"
)

// Identify says which robot one argument names, and compiles nothing. For source that has yet to be linked,
// it returns only a name.
func (r *Roster) Identify(arg string, game Game) (entry Entry, isSource bool) {
	entry, isSource = r.identify(arg, game)
	entry.Arg = arg
	return entry, isSource
}

func (r *Roster) identify(arg string, game Game) (entry Entry, isSource bool) {
	linked, isLinked := r.lookUp(arg, game)
	if isLinked && r.Link == nil {
		return linked, false // whatever has become of the files since it was linked
	}
	_, err := os.Lstat(arg)
	if command, ok := strings.CutPrefix(arg, "exec:"); ok && err != nil {
		return program(command), false
	}
	entry.Name = NameOf(arg)
	kind := KindOf(arg)
	switch {
	case err == nil && kind != NotSource && r.Link != nil:
		return entry, true
	case isLinked:
		return linked, false
	case err == nil && kind != NotSource:
		entry.Problem = fmt.Sprintf("%s is source, and this program has no compiler: play it with robotalk, or link it in with 'robotalk build'\n%s",
			arg, r.offer(game))
	case err == nil:
		entry.Problem = notRobot(arg)
	case kind != NotSource || arg != filepath.Base(arg) && arg != "":
		entry.Problem = missing(arg, err)
	default:
		entry.Problem = fmt.Sprintf("%q is neither a file nor a robot in this program%s\n%s",
			arg, suggest(arg, r.names(game)), r.offer(game))
	}
	return entry, false
}

// lookUp finds a robot in this binary. One for the other game has a Problem.
func (r *Roster) lookUp(arg string, game Game) (entry Entry, found bool) {
	var named []Entry
	if at := slices.IndexFunc(r.Linked, func(e Entry) bool { return e.Arg == arg }); at >= 0 {
		named = append(named, r.Linked[at])
	}
	for _, stock := range r.Stock {
		if stock.Name == arg {
			named = append(named, stock)
		}
	}
	for _, entry := range named {
		if entry.Plays(game) || hasProblem(entry) {
			return entry, true
		}
	}
	if len(named) == 0 {
		return Entry{}, false
	}
	return Entry{Name: named[0].Name, Problem: OtherGame(arg, game) + "\n" + r.offer(game)}, true
}

// OtherGame is the Problem of a robot that is not for this game.
func OtherGame(arg string, game Game) string {
	if game == Courier {
		return arg + " plays Hunt, not Courier: a Courier robot is Go that exports func New() delivery.Robot"
	}
	return arg + " plays Courier, not Hunt: play it with 'courier run'"
}

// names lists the robots of a game that a bare name can give.
func (r *Roster) names(game Game) (names []string) {
	for _, entry := range slices.Concat(r.Linked, r.Stock) {
		bare := entry.Arg == "" || entry.Arg == entry.Name
		if bare && entry.Plays(game) && !slices.Contains(names, entry.Name) {
			names = append(names, entry.Name)
		}
	}
	return names
}

func (r *Roster) offer(game Game) string {
	return "The robots in this program are " + strings.Join(r.names(game), ", ") + "."
}

func notRobot(path string) string {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cli.Explain(err)
	case info.IsDir():
		return path + " is a folder with no Go package in it: name the robots' files, or give it to tournament"
	case info.Mode()&0o111 != 0 || strings.EqualFold(filepath.Ext(path), ".exe"):
		return path + " is not a .rt, .txt or .go file. A program runs only when it is named as 'exec:COMMAND'"
	}
	return path + " is not a robot's source: save RoboTalk as plain text in a .rt or .txt file, and Go in a .go file\n" +
		"A robot in another language is named by its command, as in 'exec:python3 bot.py'"
}

func missing(path string, err error) string {
	if !errors.Is(err, fs.ErrNotExist) {
		return cli.Explain(err)
	}
	return path + ": no such file or folder" + suggest(path, nil)
}

// suggest offers the name, or the source file beside path, that path may have been meant for.
func suggest(path string, names []string) string {
	folder, _ := filepath.Split(path)
	files, _ := os.ReadDir(filepath.Clean(folder)) // with no folder there is nothing to suggest
	for _, file := range files {
		neighbour := folder + file.Name()
		if file.IsDir() || KindOf(neighbour) == NotSource {
			continue
		}
		if strings.HasPrefix(neighbour, path+".") { // as when a file manager hides extensions
			return "; did you mean " + neighbour + "?"
		}
		names = append(names, neighbour)
	}
	return cli.DidYouMean(path, names)
}
