package hunt

import (
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

func (t *Table) start(s *seat, starter runtime.Starter, seed uint64) {
	defer func() {
		if failure := recover(); failure != nil {
			s.robot = Broken{fault.From(failure)}
		}
	}()
	setup := runtime.Setup{Seed: robotSeed(seed, s.number)}
	if t.Log != nil {
		setup.Log = func(line string) { t.Log(s.number, line) }
	}
	starter.Start(setup)
}

// robotSeed is one step of SplitMix64, so that a robot's draws do not repeat the board's or another seat's.
func robotSeed(seed uint64, seat int) uint64 {
	mixed := seed + uint64(seat+1)*0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>30) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>27) * 0x94d049bb133111eb
	return mixed ^ mixed>>31
}

// close records a panic as the robot's fault, if it is the first. The match is over, so no score changes.
func (s *seat) close(closer runtime.Closer) {
	defer func() {
		failure := recover()
		if failure == nil || s.Fault != nil {
			return
		}
		s.Fault = new(*fault.From(failure))
		s.Fault.Detail = "as its match ended: " + s.Fault.Detail
		if s.StoppedIn == 0 {
			s.StoppedIn = s.Actions
		}
		if s.Status != Destroyed {
			s.Status = Faulted
		}
	}()
	closer.Close()
}

// Broken stands in for a robot that could not start. It faults in its first turn.
type Broken struct{ Fault *fault.Fault }

// Next faults.
func (b Broken) Next(*runtime.Senses) runtime.Action { panic(b.Fault) }
