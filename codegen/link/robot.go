package link

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/codegen/link/internal/cache"
	"github.com/robotalk/robotalk/codegen/link/internal/gosource"
	"github.com/robotalk/robotalk/frontend/scope"
	"github.com/robotalk/robotalk/internal/diag"
)

// robot is a user's robot, and what is known of it so far.
type robot struct {
	roster.Entry
	kind roster.Kind
	game roster.Game
	key  cache.Key // names its package

	text    []byte // of a RoboTalk robot
	program *scope.Program

	goSource    *gosource.Robot // of a Go robot
	staged      gosource.Staged
	staticBytes int64
}

func (j *job) read(path string) *robot {
	r := &robot{Entry: roster.Entry{Name: roster.NameOf(path), Arg: path}, kind: roster.KindOf(path)}
	read := j.readRoboTalk
	if r.kind == roster.Go {
		read = j.readGo
	}
	if err := read(r); err != nil {
		r.Problem = cli.Explain(err)
	}
	return r
}

// diagnose adds to the robot's diagnostics. The first error is its Problem.
func (r *robot) diagnose(diagnostics diag.List) {
	r.Diagnostics = append(r.Diagnostics, diagnostics...)
	for _, diagnostic := range diagnostics {
		if diagnostic.Severity == diag.Error && r.Problem == "" {
			r.Problem = diagnostic.Headline()
		}
	}
}

// standAlone makes the robot known by a bare name, and forgets where it came from.
func (r *robot) standAlone(name string) {
	r.Name, r.Arg, r.Diagnostics = name, name, nil
	if r.File != "" {
		r.File = filepath.Base(r.File)
	}
}

func (r *robot) importPath() string { return robotalk.Module + "/" + cache.RobotPackage(r.key) }

func hashOf(files ...[]byte) string {
	sum := sha256.Sum256(bytes.Join(files, []byte{0}))
	return hex.EncodeToString(sum[:])
}
