package intake

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/roster"
)

const (
	goRobot  = "package bot\nfunc New() runtime.Robot { return nil }\n"
	goHelper = "package bot\nfunc help() {}\n"
)

// lay makes files in a new working folder. A name with > is a link, and one with ! a Go file that has no New.
func lay(t *testing.T, names string) {
	t.Chdir(t.TempDir())
	for name := range strings.FieldsSeq(names) {
		name, target, isLink := strings.Cut(name, ">")
		name, isHelper := strings.CutSuffix(name, "!")
		err := os.MkdirAll(filepath.Dir(name), 0o777)
		switch {
		case err != nil:
		case isLink:
			if err := os.Symlink(target, name); err != nil {
				t.Skip(err)
			}
		case isHelper:
			err = os.WriteFile(name, []byte(goHelper), 0o666)
		default:
			err = os.WriteFile(name, []byte(goRobot), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestIntake(t *testing.T) {
	for name, c := range map[string]struct{ files, args, want string }{
		"kinds":          {"s/a.rt s/B.TXT s/c.pdf s/.d.rt s/.git/e.rt s/__MACOSX/f.rt s/~$g.txt s/x/y/h.rt", "s", "B=s/B.TXT a=s/a.rt h=s/x/y/h.rt"},
		"folders' names": {"s/ann/src/robot.rt s/bob/src/Robot.rt s/cy/own.rt", "s", "ann=s/ann/src/robot.rt bob=s/bob/src/Robot.rt own=s/cy/own.rt"},
		"uneven depths":  {"s/r.rt s/ann/r.rt s/bob/v2/r.rt", "s", "ann=s/ann/r.rt bob/v2=s/bob/v2/r.rt r=s/r.rt"},
		"two files each": {"s/a/x.rt s/a/y.rt s/b/x.rt s/b/y.rt", "s", "a/x=s/a/x.rt a/y=s/a/y.rt b/x=s/b/x.rt b/y=s/b/y.rt"},
		"Notepad's":      {"s/ann/r.rt s/bob/r.rt.txt", "s", "ann=s/ann/r.rt bob=s/bob/r.rt.txt"},
		"notes":          {"s/a/r.rt s/a/README.txt s/b/r.rt s/b/README.txt", "s", "a=s/a/r.rt a/README=s/a/README.txt b=s/b/r.rt b/README=s/b/README.txt"},
		"one folder":     {"s/r.rt s/r.txt", "s", "r=s/r.rt r#2=s/r.txt"},
		"from a glob":    {"a/r.rt b/r.rt", "b/r.rt a/r.rt", "a=a/r.rt b=b/r.rt"},
		"named twice":    {"a.rt", "a.rt hunter a.rt hunter", "a=a.rt a#2=a.rt hunter=hunter hunter#2=hunter"},
		"found twice":    {"s/a.rt s/t/b.rt", "s ./s s/t s/a.rt", "a=s/a.rt b=s/t/b.rt"},
		"loops":          {"s/z/a.rt s/z/up>.. s/out>.. s/self>self s/alias>z other.rt", "s", "a=s/z/a.rt"},
		"links":          {"far/a.rt s/near>../far s/b.rt>../far/a.rt s/gone.rt>nowhere", "s", "a=s/near/a.rt b=s/b.rt gone=s/gone.rt"},
		"Go packages":    {"s/ann/bot.go s/ann/more.go! s/ann/bot_test.go s/bob/bot.go s/cy/no.go!", "s", "ann=s/ann bob=s/bob cy=s/cy"},
		"loose Go files": {"s/ann.go s/bob.go", "s", "ann=s/ann.go bob=s/bob.go"},
		"one Go file":    {"s/ann.go s/bob.rt", "s", "ann=s/ann.go bob=s/bob.rt"},
		"a Go module":    {"ann/go.mod ann/bot.go ann/paths/paths.go! b.rt", "ann b.rt", "ann=ann b=b.rt"},
	} {
		t.Run(name, func(t *testing.T) {
			lay(t, c.files)
			var entries []roster.Entry
			for _, arg := range Expand(strings.Fields(c.args)) {
				entry := roster.Entry{Name: roster.NameOf(arg), Arg: arg}
				if entry.Name == "README" {
					entry.Problem = "it is prose"
				}
				entries = append(entries, entry)
			}
			Name(entries)
			var got []string
			for _, entry := range entries {
				got = append(got, entry.Name+"="+filepath.ToSlash(entry.Arg))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAProgramChangesWithItsScript(t *testing.T) {
	lay(t, "bot.py")
	entry := roster.Entry{Command: []string{"python3", "bot.py"}}
	before := Hash(entry)
	if err := os.WriteFile("bot.py", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if Hash(entry) == before {
		t.Error("the hash stayed the same")
	}
}
