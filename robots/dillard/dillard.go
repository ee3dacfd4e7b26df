// Package dillard plays Courier as David Dillard's entry did in the 2002 ICFP Programming Contest.
//
// It is a ladder of habits, and each turn the first that applies gives the command.
// Two things that its author regretted are mended: it gives up a destination when a push
// costs it the package, and it shows its goal and path in the status view.
package dillard

import (
	"math/rand/v2"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// New returns a fresh robot.
func New() delivery.Robot { return delivery.Script(play) }

type robot struct {
	*delivery.Bot
	world  delivery.World
	random *rand.Rand
	values appraiser
	bases  []int32 // those that it can reach, by Map.Index
	goal   goal
	route  route
	rut    rut
}

func play(bot *delivery.Bot) {
	r := robot{Bot: bot, random: bot.Rand(), values: newAppraiser(bot.Map), route: newRoute(bot.Map)}
	bot.EachTurn(r.world.Update)
	r.findBases()
	for bot.Money > 0 {
		command, note := r.decide()
		bot.Show(delivery.Plan{Goal: r.goal.at, Path: r.route.ahead, Note: note})
		bot.Do(command.WithBid(min(max(command.Bid, 1), bot.Money)))
	}
}

// decide returns this turn's command, and a few words on why.
func (r *robot) decide() (delivery.Command, string) {
	r.rut.stand(r.At)
	if r.goalIsStale() {
		r.chooseGoal()
	}
	r.route.follow(r.At)
	if command, ok := r.deathbot(); ok {
		return command, "deathbot"
	}
	if command, ok := r.escape(); ok {
		return command, "escaping"
	}
	if command, ok := r.evade(); ok {
		return command, "evading"
	}
	if ids := r.arrivals(); len(ids) > 0 {
		return delivery.Drop(ids...), "dropping"
	}
	if ids := r.pickings(); len(ids) > 0 {
		return delivery.Pick(ids...), "picking"
	}
	if way, ok := r.route.next(r.At); ok {
		return r.shove(way), r.goal.note
	}
	return delivery.Wait(), "waiting"
}

// arrivals lists the packages of its load that have reached their destination.
func (r *robot) arrivals() (ids []int) {
	for _, p := range r.Load {
		if p.Dest == r.At {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// pickings lists what to take from this square: the package that it came for and, once it carries any, all that fit.
func (r *robot) pickings() (ids []int) {
	if len(r.Here) == 0 {
		return nil
	}
	room := r.Room()
	fetched := r.goal.errand == fetch && r.goal.at == r.At
	if fetched {
		ids, room = append(ids, r.goal.parcel.ID), room-r.goal.parcel.Weight
	} else if len(r.Load) == 0 {
		return nil
	}
	for _, p := range r.Here {
		if p.Weight <= room && r.world.Deliverable(p) && (!fetched || p.ID != r.goal.parcel.ID) {
			ids, room = append(ids, p.ID), room-p.Weight
		}
	}
	return ids
}
