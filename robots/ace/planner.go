package ace

import (
	"cmp"
	"slices"

	"github.com/robotalk/robotalk/runtime/delivery"
)

const shunTurns = 25 // how long a place that rivals block or fight over is left alone

// planner keeps the list of what to pick and drop, and redraws it when there is news.
type planner struct {
	*situation
	scout      *scout
	chart      chart
	considered []candidate // for the plan, which leaves out those that there is no time for
	errands    []errand
	trip       trip
	hurried    bool // there is more to deliver than the plan holds, or than rivals will leave
	news       news
	shunned    []shunned
}

// errand is a package to pick or to drop.
type errand struct {
	id   int
	at   delivery.Point
	pick bool
}

// trip describes the plan up to when the robot's hands are next empty.
type trip struct {
	turns int
	room  int // that is left when the load is at its greatest; 0 if no package seems that light
}

// news is how much has changed since the plan was drawn.
type news uint8

const (
	noNews news = iota
	progress
	surprise
)

type shunned struct {
	at    delivery.Point
	until int // a turn
}

func newPlanner(s *situation, scout *scout) planner {
	return planner{situation: s, scout: scout, chart: newChart(s)}
}

func (p *planner) observe() {
	for parcel := range p.world.News() {
		switch {
		case p.news == surprise:
		case parcel.State == delivery.Lying && parcel.Seen():
			p.news = surprise
		case p.holds(parcel) || parcel.State == delivery.Delivered && parcel.At == p.At:
			p.news = progress
		case slices.ContainsFunc(p.errands, func(e errand) bool { return e.id == parcel.ID }):
			p.news = surprise
		}
	}
	if len(p.shunned) > 0 && p.shunned[0].until <= p.Turn {
		p.shunned, p.news = p.shunned[1:], surprise
	}
}

// shun leaves a place out of the plans for a while.
func (p *planner) shun(at delivery.Point) {
	p.shunned = append(p.shunned, shunned{at, p.Turn + shunTurns})
	p.errands, p.news = nil, surprise
}

func (p *planner) shuns(at delivery.Point) bool {
	return slices.ContainsFunc(p.shunned, func(s shunned) bool { return s.at == at })
}

// next returns the errand to run, if there is one. When the budget is spent, an old plan serves while it can.
func (p *planner) next() (errand, bool) {
	for len(p.errands) > 0 && p.isOver(p.errands[0]) {
		p.errands = p.errands[1:]
	}
	if p.news != noNews && (p.budget > 0 || len(p.errands) == 0) || p.isBlocked() {
		p.replan()
	}
	if len(p.errands) == 0 {
		return errand{}, false
	}
	return p.errands[0], true
}

// isOver reports whether an errand has been run, or can no longer be.
func (p *planner) isOver(e errand) bool {
	parcel, _ := p.world.Parcel(e.id)
	if e.pick {
		return parcel.State != delivery.Lying || parcel.At != e.at
	}
	return !p.holds(parcel)
}

// isBlocked reports whether the next errand is to pick a package here that does not fit.
func (p *planner) isBlocked() bool {
	if len(p.errands) == 0 || !p.errands[0].pick || p.errands[0].at != p.At {
		return false
	}
	parcel, _ := p.world.Parcel(p.errands[0].id)
	return parcel.Weight > p.Room()
}

// pickings lists what to take from this square now: what is planned, and any extras.
func (p *planner) pickings() (ids []int) {
	for _, e := range p.errands {
		if !e.pick || e.at != p.At {
			break
		}
		ids = append(ids, e.id)
	}
	return append(ids, p.extras()...)
}

// extras lists packages here that were not considered, but for which there is room besides all that were.
// That happens to a robot strong enough to carry more than it can plan for. It prefers those bound where it is going.
func (p *planner) extras() (ids []int) {
	if len(p.Here) == 0 || len(p.errands) == 0 {
		return nil
	}
	spare := p.Room()
	for _, c := range p.considered {
		if parcel, _ := p.world.Parcel(c.ID); parcel.State == delivery.Lying {
			spare -= c.Weight
		}
	}
	var fitting []delivery.Package
	for _, extra := range p.Here {
		if extra.Weight <= spare && p.world.Deliverable(extra) && !p.shuns(p.At) &&
			!slices.ContainsFunc(p.considered, func(c candidate) bool { return c.ID == extra.ID }) {
			fitting = append(fitting, extra)
		}
	}
	first, _ := p.world.Parcel(p.errands[0].id)
	slices.SortStableFunc(fitting, func(a, b delivery.Package) int {
		return cmp.Compare(a.Dest.Manhattan(first.Dest), b.Dest.Manhattan(first.Dest))
	})
	for _, extra := range fitting {
		if extra.Weight <= spare {
			ids, spare = append(ids, extra.ID), spare-extra.Weight
		}
	}
	return ids
}
