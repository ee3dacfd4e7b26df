package talk

import "github.com/robotalk/robotalk/runtime"

// Bot is a runtime.Bot with RoboTalk's 32-bit numbers and its limits, for robots that began as RoboTalk.
// Step, Enter and Leave only enforce those limits: a robot that never runs into them plays the same without.
type Bot struct {
	*runtime.Bot
	budget Budget
	depth  int32
}

// Step pays for starting a loop's body, or a call.
func (b *Bot) Step() { b.budget.StepAt(0) }

// Enter is Step for a call that recursion may make too deep. Defer Leave after it.
func (b *Bot) Enter() {
	b.Step()
	b.depth++
	CheckDepth(b.depth, 0)
}

// Leave ends the call that Enter began.
func (b *Bot) Leave() { b.depth-- }

// Do takes any action, and so ends the turn.
func (b *Bot) Do(action runtime.Action) {
	b.Bot.Do(action)
	b.budget.Refund()
}

// Move goes up to that many squares forward, or backward if negative.
func (b *Bot) Move(squares int32) { b.Do(runtime.Move(int(squares))) }

// Turn faces a compass point, or turns Left, Right or Around.
func (b *Bot) Turn(d runtime.Direction) { b.Do(runtime.Turn(d)) }

// Take picks up one t from the robot's square.
func (b *Bot) Take(t runtime.Thing) { b.Do(runtime.Take(t)) }

// Drop puts one t on the robot's square.
func (b *Bot) Drop(t runtime.Thing) { b.Do(runtime.Drop(t)) }

// Zap hits the thing that the robot sees.
func (b *Bot) Zap() { b.Do(runtime.Zap()) }

// Distance is how many squares away the thing seen is.
func (b *Bot) Distance() int32 { return int32(b.Bot.Distance()) }

// Row is the robot's row.
func (b *Bot) Row() int32 { return int32(b.Bot.Row()) }

// Column is the robot's column.
func (b *Bot) Column() int32 { return int32(b.Bot.Column()) }

// Divide is a / b, and faults if b is 0.
func Divide(a, b int32) int32 { return DivideAt(a, b, 0) }

// Remainder is a % b, and faults if b is 0.
func Remainder(a, b int32) int32 { return RemainderAt(a, b, 0) }
