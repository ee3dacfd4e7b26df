package pipe

import (
	"bufio"
	"bytes"
	"compress/flate"
	"io"

	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime"
)

// Tape is all that one robot said in one match of Hunt, compressed. Played back in the same match, it gives the same
// actions, log and fault without a round trip a turn.
type Tape struct{ bytes.Buffer }

// Program returns a robot that plays the tape back.
func (t *Tape) Program() *Program { return &Program{tape: t} }

func (t *Tape) conn() *conn { return &conn{lines: wire.NewReader(flate.NewReader(t))} }

// Record returns a robot that plays as a new one would, and writes its Tape to out by the time that it is closed.
func Record(newRobot func() runtime.Robot, out io.Writer) runtime.Robot {
	packer, _ := flate.NewWriter(out, flate.BestSpeed) // fails only on a wrong level
	return &recorder{packer: packer, player: huntPlayer{voice: &voice{bufio.NewWriter(packer)}, newRobot: newRobot}}
}

type recorder struct {
	player huntPlayer
	packer *flate.Writer
}

func (r *recorder) Start(setup runtime.Setup) {
	setup.Log = r.player.sayLog
	r.player.start(setup)
}

func (r *recorder) Next(senses *runtime.Senses) runtime.Action {
	action := r.player.next(senses)
	if r.player.failure != nil {
		panic(r.player.failure)
	}
	return action
}

func (r *recorder) Close() {
	r.player.sayEnded(r.player.end())
	_ = r.player.out.Flush() // out's owner knows if it failed
	_ = r.packer.Close()
}
