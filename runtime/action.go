package runtime

import (
	"math"
	"strconv"
)

// Kind is what an Action does.
type Kind uint8

// The kinds of action.
const (
	KindMove Kind = iota
	KindTurn
	KindTake
	KindDrop
	KindZap
	KindFinish
	KindFault // how the rules report a turn in which the robot faulted
)

// String returns k's word in a trace.
func (k Kind) String() string {
	return word(k, "move", "turn", "take", "drop", "zap", "finish", "fault")
}

// Action is what a robot does with its turn. The zero Action waits.
type Action struct {
	Kind Kind
	Arg  int32 // the squares to move, the Direction, or the Thing
	Line int32 // in RoboTalk source; 0 for other robots
}

// Move goes up to that many squares forward, or backward if negative, stopping before a wall or a robot.
func Move(squares int) Action {
	return Action{Kind: KindMove, Arg: int32(max(math.MinInt32, min(squares, math.MaxInt32)))}
}

// Turn faces a compass point, or turns Left, Right or Around.
func Turn(d Direction) Action { return Action{Kind: KindTurn, Arg: int32(d)} }

// Take picks up one t from the robot's square, if one is there.
func Take(t Thing) Action { return Action{Kind: KindTake, Arg: int32(t)} }

// Drop puts one t on the robot's square, if it holds one.
func Drop(t Thing) Action { return Action{Kind: KindDrop, Arg: int32(t)} }

// Zap hits the thing that the robot sees, if it holds a ZapGun.
func Zap() Action { return Action{Kind: KindZap} }

// Finish ends the robot's program. On its home square, that fixes its score.
func Finish() Action { return Action{Kind: KindFinish} }

// String writes a as RoboTalk would, such as "turn left".
func (a Action) String() string {
	switch a.Kind {
	case KindMove:
		return "move " + strconv.Itoa(int(a.Arg))
	case KindTurn:
		return "turn " + Direction(a.Arg).String()
	case KindTake, KindDrop:
		return a.Kind.String() + " " + Thing(a.Arg).String()
	default:
		return a.Kind.String()
	}
}
