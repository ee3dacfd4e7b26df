package delivery

import (
	"math/rand/v2"

	"github.com/robotalk/robotalk/runtime/internal/coroutine"
)

// Script turns straight-line code into a Robot. Each command on the Bot ends a turn, and returning quits.
// If the game ends first, play is unwound as by a panic, so its deferred calls run.
func Script(play func(*Bot)) Robot { return &script{play: play} }

type script struct {
	bot  Bot
	play func(*Bot)
}

func (s *script) Start(setup Setup) { s.bot.kit = coroutine.NewKit(setup.Seed, setup.Log) }

func (s *script) Next(view *View) Command {
	s.bot.View = view
	if !s.bot.turns.Started() {
		s.bot.turns.Start(func() { s.play(&s.bot) })
	}
	if command, ok := s.bot.turns.Resume(); ok {
		return command
	}
	return Quit()
}

func (s *script) Plan() Plan { return s.bot.plan }

func (s *script) Close() { s.bot.turns.Close() }

// Bot is a Script's body in the game. Its View is always that of the current turn.
type Bot struct {
	*View
	turns     coroutine.Coroutine[Command]
	kit       coroutine.Kit
	plan      Plan
	observers []func(*View)
}

// Do gives any command, such as Move(North).WithBid(20), and so ends the turn.
func (b *Bot) Do(command Command) {
	if !b.turns.Yield(command) {
		panic(coroutine.Closed{})
	}
	for _, observe := range b.observers {
		observe(b.View)
	}
}

// Move goes one square, pushing any robot that is there. It bids 1.
func (b *Bot) Move(d Direction) { b.Do(Move(d)) }

// Pick takes those of the packages that lie here, in this order, skipping any that do not fit. It bids 1.
func (b *Bot) Pick(ids ...int) { b.Do(Pick(ids...)) }

// Drop puts down those of the packages that the robot holds. It bids 1.
func (b *Bot) Drop(ids ...int) { b.Do(Drop(ids...)) }

// Wait does nothing for a turn. It bids 1.
func (b *Bot) Wait() { b.Do(Wait()) }

// EachTurn calls observe now and as each later turn begins, so that a model of the world misses no event.
func (b *Bot) EachTurn(observe func(*View)) {
	b.observers = append(b.observers, observe)
	observe(b.View)
}

// Show puts a plan in the status view and the replay, until the next Show.
func (b *Bot) Show(plan Plan) { b.plan = plan }

// Rand returns the robot's random source. It is seeded from the game, so the game can be played again.
func (b *Bot) Rand() *rand.Rand { return b.kit.Rand() }

// Logf writes a line to standard error and the replay.
func (b *Bot) Logf(format string, args ...any) { b.kit.Logf(format, args...) }
