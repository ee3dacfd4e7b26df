package runtime

import (
	"math/rand/v2"

	"github.com/robotalk/robotalk/runtime/internal/coroutine"
)

// Script turns straight-line code into a Robot. Each action on the Bot ends a turn, and returning finishes.
// If the match ends first, play is unwound as by a panic, so its deferred calls run.
func Script(play func(*Bot)) Robot { return &script{play: play} }

type script struct {
	bot  Bot
	play func(*Bot)
}

func (s *script) Start(setup Setup) { s.bot.kit = coroutine.NewKit(setup.Seed, setup.Log) }

func (s *script) Next(senses *Senses) Action {
	s.bot.senses = senses
	if !s.bot.turns.Started() {
		s.bot.turns.Start(func() { s.play(&s.bot) })
	}
	if action, ok := s.bot.turns.Resume(); ok {
		return action
	}
	return Finish()
}

func (s *script) Close() { s.bot.turns.Close() }

// Bot is a Script's body in the match. Its senses are always those of the current turn.
type Bot struct {
	senses *Senses
	turns  coroutine.Coroutine[Action]
	kit    coroutine.Kit
}

// Do takes any action, and so ends the turn.
func (b *Bot) Do(action Action) {
	if !b.turns.Yield(action) {
		panic(coroutine.Closed{})
	}
}

// Move goes up to that many squares forward, or backward if negative, stopping before a wall or a robot. 0 waits.
func (b *Bot) Move(squares int) {
	if !b.turns.Yield(Move(squares)) { // Do, spelt out to keep Move small enough to inline
		panic(coroutine.Closed{})
	}
}

// Turn faces a compass point, or turns Left, Right or Around.
func (b *Bot) Turn(d Direction) { b.Do(Turn(d)) }

// Take picks up one t from the robot's square, if one is there.
func (b *Bot) Take(t Thing) { b.Do(Take(t)) }

// Drop puts one t on the robot's square, if it holds one.
func (b *Bot) Drop(t Thing) { b.Do(Drop(t)) }

// Zap hits the thing that the robot sees, if it holds a ZapGun.
func (b *Bot) Zap() { b.Do(Zap()) }

// Senses returns all that the robot senses now.
func (b *Bot) Senses() Senses { return *b.senses }

// Seeing reports whether t shows on the first non-empty square straight ahead.
func (b *Bot) Seeing(t Thing) bool { return b.senses.Seeing(t) }

// Smelling reports whether a t is on the robot's square or one of the eight around it.
func (b *Bot) Smelling(t Thing) bool { return b.senses.Smelling(t) }

// Holding reports whether the robot holds at least one t.
func (b *Bot) Holding(t Thing) bool { return b.senses.Holding(t) }

// Facing reports whether the robot faces the compass point d.
func (b *Bot) Facing(d Direction) bool { return b.senses.Facing(d) }

// Distance is how many squares away the thing seen is. The next square is 1.
func (b *Bot) Distance() int { return b.senses.Distance }

// Row is the robot's row. The north wall is row 0.
func (b *Bot) Row() int { return b.senses.Row }

// Column is the robot's column. The west wall is column 0.
func (b *Bot) Column() int { return b.senses.Column }

// Rand returns the robot's random source. It is seeded from the match, so the match can be played again.
func (b *Bot) Rand() *rand.Rand { return b.kit.Rand() }

// Logf writes a line to standard error and the replay.
func (b *Bot) Logf(format string, args ...any) { b.kit.Logf(format, args...) }
