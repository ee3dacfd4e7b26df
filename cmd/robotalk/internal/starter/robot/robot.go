// Package robot is a Hunt robot to start from. It fetches each item that it sees, and then walks home.
//
// To do better: remember where it has been, follow its nose with Smelling, or Zap an enemy.
package robot

import "github.com/robotalk/robotalk/runtime"

// searches is how many times the robot looks for an item before it goes home.
const searches = 60

// New returns a fresh robot for one match. Keep whatever changes in here, not in package-level variables.
func New() runtime.Robot { return runtime.Script(play) }

// play is the whole match. Each action ends a turn, and the robot scores what it holds if play returns at home.
func play(b *runtime.Bot) {
	homeRow, homeColumn := b.Row(), b.Column()
	for range searches {
		switch seen := b.Senses().Seen; seen {
		case runtime.Fuel, runtime.Armor, runtime.ZapGun:
			b.Move(b.Distance())
			b.Take(seen)
		default:
			b.Move(b.Rand().IntN(b.Distance()))
			b.Turn(runtime.Right)
		}
	}
	walkTo(b, homeRow, homeColumn)
}

// walkTo keeps trying, since another robot may be in the way. A negative move goes backward.
func walkTo(b *runtime.Bot, row, column int) {
	for b.Row() != row || b.Column() != column {
		b.Turn(runtime.South)
		b.Move(row - b.Row())
		b.Turn(runtime.East)
		b.Move(column - b.Column())
	}
}
