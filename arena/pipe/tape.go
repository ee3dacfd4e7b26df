package pipe

import (
	"bufio"
	"bytes"
	"compress/flate"
	"io"

	"github.com/robotalk/robotalk/arena/courier/wire"
	"github.com/robotalk/robotalk/runtime"
)

// flushEvery is how many recorded turns a crash can lose.
const flushEvery = 8192

// Tapes are all that some robots said in one match of Hunt, compressed. Played back in the same match, they give
// the same actions, logs and faults without a round trip a turn.
type Tapes struct {
	Seats []bytes.Buffer
	Whole bool // the match was recorded to its end

	spent bool // one has run out, so the match may now take another course than the rest remember
}

// PlayBack has the program's next match begin as a seat's did on tape.
func (p *Program) PlayBack(tapes *Tapes, seat int) {
	p.tapes, p.tape = tapes, &conn{recorded: true, lines: wire.NewReader(flate.NewReader(&tapes.Seats[seat]))}
}

// Recorder makes the Tapes of one match.
type Recorder struct {
	robots []*recorded
	turns  int
}

// Record returns a robot that plays as a new one would, and has written its tape to out by the time that it is closed.
func (r *Recorder) Record(newRobot func() runtime.Robot, out io.Writer) runtime.Robot {
	packer, _ := flate.NewWriter(out, flate.BestSpeed) // fails only on a wrong level
	robot := &recorded{recorder: r, packer: packer, player: huntPlayer{voice: &voice{bufio.NewWriter(packer)}, newRobot: newRobot}}
	r.robots = append(r.robots, robot)
	return robot
}

func (r *Recorder) countTurn() {
	if r.turns++; r.turns%flushEvery == 0 {
		for _, robot := range r.robots {
			robot.flush()
		}
	}
}

type recorded struct {
	recorder *Recorder
	player   huntPlayer
	packer   *flate.Writer
}

func (r *recorded) Start(setup runtime.Setup) {
	setup.Log = func(text string) { r.player.sayLines(wordLog, text) }
	r.player.start(setup)
}

func (r *recorded) Next(senses *runtime.Senses) runtime.Action {
	r.recorder.countTurn()
	action := r.player.next(senses)
	if r.player.failure != nil {
		panic(r.player.failure)
	}
	return action
}

func (r *recorded) Close() {
	r.player.sayEnded(r.player.end())
	r.flush()
}

// flush ignores a failure, of which the writer's owner knows.
func (r *recorded) flush() { _, _ = r.player.out.Flush(), r.packer.Flush() }
