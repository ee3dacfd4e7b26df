// Package ace is a strong Courier robot.
//
// Each turn it asks three questions:
//
//   - What is there to do? The planner (planner.go, replan.go) picks the most promising packages (jobs.go),
//     measures the distances between them (chart.go), and searches for the best order (tour.go, improve.go).
//   - Is a base worth a look first? That is the scout's to say (scout.go, detour.go).
//   - Which step is safe, and what is it worth bidding? See pilot.go, steer.go, rivals.go, fight.go and purse.go.
//
// Its thinking is rationed by counting work (budget.go), never by a clock, so a seed always gives the same game.
package ace

import (
	"math/rand/v2"

	"github.com/robotalk/robotalk/runtime/delivery"
)

// Pushed this often in a short time, the robot leaves its goal to the rivals for a while. A brawl earns nothing.
const mostBruises = 2

// New returns a fresh robot.
func New() delivery.Robot { return &robot{} }

// situation is what all the parts of the robot share.
type situation struct {
	*delivery.View
	world  delivery.World
	rivals []rival
	random *rand.Rand
	budget budget

	// A field takes 4 MB on the largest maps, so three serve for everything.
	around   *delivery.Field // from the robot: see fromHere
	toErrand *delivery.Field // from the place of the next errand
	scratch  *delivery.Field // anyone may reset it
}

type robot struct {
	situation
	seed    uint64
	planner planner
	scout   scout
	pilot   pilot
	purse   purse
	lastAt  delivery.Point
	note    string
}

// Start implements delivery.Starter.
func (r *robot) Start(setup delivery.Setup) { r.seed = setup.Seed }

// Next implements delivery.Robot.
func (r *robot) Next(view *delivery.View) delivery.Command {
	if view.Money < 1 {
		return delivery.Quit()
	}
	r.observe(view)
	command, ok := r.attack()
	if !ok {
		command = r.steer(r.work())
	}
	return r.purse.pay(command)
}

// Plan implements delivery.Planner.
func (r *robot) Plan() delivery.Plan {
	if r.View == nil {
		return delivery.Plan{}
	}
	return delivery.Plan{Goal: r.pilot.goal, Path: r.pilot.path(), Note: r.note}
}

func (r *robot) observe(view *delivery.View) {
	first := r.View == nil
	r.View = view
	r.world.Update(view)
	if first {
		r.equip()
	}
	r.watchRivals(r.lastAt)
	r.lastAt = r.At
	r.budget.earn()
	r.purse.observe()
	r.scout.observe()
	r.planner.observe()
}

func (r *robot) equip() {
	s := &r.situation
	s.random, s.budget = rand.New(rand.NewPCG(r.seed, 0)), startingBudget
	s.around, s.toErrand, s.scratch = delivery.NewField(s.Map), delivery.NewField(s.Map), delivery.NewField(s.Map)
	r.planner, r.scout, r.pilot, r.purse = newPlanner(s, &r.scout), newScout(s), newPilot(s), newPurse(s)
}

// work sets the pilot's goal, and returns what to do on this square: Wait if there is nothing.
func (r *robot) work() delivery.Command {
	if r.pilot.stuck > giveUpAfter || r.purse.bruises >= mostBruises {
		r.planner.shun(r.pilot.goal)
		r.scout.skip(r.pilot.goal)
		r.pilot.stuck, r.purse.bruises = 0, 0
	}
	if ids := r.arrivals(); len(ids) > 0 {
		r.head(r.At, "dropping")
		r.scout.delivered()
		return delivery.Drop(ids...)
	}
	next, busy := r.planner.next()
	if !busy {
		r.head(r.pastime())
		return delivery.Wait()
	}
	if r.toErrand.Origin() != next.at {
		r.toErrand.Reset(next.at, nil)
	}
	// A look at the next base may change what is best to pick here, unless there is room for everything.
	base, scouting := r.scout.detour(next, &r.planner)
	if !scouting || r.planner.trip.room >= r.Capacity/2 {
		if ids := r.planner.pickings(); len(ids) > 0 {
			r.head(r.At, "picking")
			return delivery.Pick(ids...)
		}
	}
	switch {
	case scouting:
		r.head(base, "scouting")
	case next.pick:
		r.head(next.at, "fetching")
	default:
		r.head(next.at, "delivering")
	}
	return delivery.Wait()
}

// pastime is where to go when it knows of nothing to deliver.
func (r *robot) pastime() (delivery.Point, string) {
	if lead, ok := r.scout.explore(); ok {
		return lead, "exploring"
	}
	if prey, ok := r.prey(); ok {
		return prey, "robbing"
	}
	return r.scout.patrol(), "patrolling"
}

func (r *robot) head(goal delivery.Point, note string) {
	r.pilot.aim(goal)
	r.note = note
}

// arrivals lists the packages of its load that have reached their destination.
func (s *situation) arrivals() (ids []int) {
	for _, p := range s.Load {
		if p.Dest == s.At {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// fromHere returns the distances from the robot's square.
func (s *situation) fromHere() *delivery.Field {
	if s.around.Origin() != s.At {
		s.around.Reset(s.At, nil)
	}
	return s.around
}
