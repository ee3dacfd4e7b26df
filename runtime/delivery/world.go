package delivery

import (
	"iter"
	"slices"
)

// World follows every robot and package that a robot has seen or heard of.
// The zero World is ready to use: call Update with each turn's View, none left out.
//
// It copes with servers that add robots and packages in mid-game, stack robots on one square,
// repeat positions, or print a pushed robot's move before its drop.
type World struct {
	terrain  Map
	self     int
	capacity int
	turn     int
	players  []Player
	ledger   ledger
	reply    reply
	land     []bool // by Index: the squares that the robot can walk to
}

// Player is a living robot.
type Player struct {
	ID int
	At Point
	// Score counts only packages whose weight and destination were known, so for others it may be too low.
	Score int
	heard int // the last turn whose events named it
}

// Update takes in what happened in the last turn, and what lies on the robot's square.
func (w *World) Update(view *View) {
	w.terrain, w.self, w.capacity = view.Map, view.ID, view.Capacity
	w.turn++
	w.ledger.news = w.ledger.news[:0]
	w.follow(view.Events)
	w.place(view.ID, view.At)
	w.bury()
	w.ledger.look(view.At, view.Here, w.turn)
	if !w.Reachable(view.At) {
		w.survey(view.At)
	}
}

// Reachable reports whether the robot can walk to p, other robots aside.
func (w *World) Reachable(p Point) bool {
	return w.land != nil && w.terrain.Contains(p) && w.land[w.terrain.Index(p)]
}

// Deliverable reports whether the robot is strong enough to carry a package, and can walk to its destination.
func (w *World) Deliverable(p Package) bool {
	return p.Weight > 0 && p.Weight <= w.capacity && w.Reachable(p.Dest)
}

func (w *World) survey(from Point) {
	w.land = make([]bool, w.terrain.Size())
	field := NewField(w.terrain)
	field.Reset(from, nil)
	for p, _, ok := field.Next(); ok; p, _, ok = field.Next() {
		w.land[w.terrain.Index(p)] = true
	}
}

// Self returns the robot whose views these are. Its load and money are in the View.
func (w *World) Self() Player {
	self, _ := w.Player(w.self)
	return self
}

// Players yields the living robots, this one too, in the order in which they appeared.
// One that drowns is gone at once. Any other death shows a turn late.
func (w *World) Players() iter.Seq[Player] { return slices.Values(w.players) }

// Player returns the robot with this id, if it lives.
func (w *World) Player(id int) (Player, bool) {
	if p := w.find(id); p != nil {
		return *p, true
	}
	return Player{}, false
}

// RivalAt returns another robot that stands at p, if there is one.
func (w *World) RivalAt(p Point) (Player, bool) {
	for _, player := range w.players {
		if player.At == p && player.ID != w.self {
			return player, true
		}
	}
	return Player{}, false
}

// Parcel returns what is known of the package with this id, if anything.
func (w *World) Parcel(id int) (Parcel, bool) {
	if index, ok := w.ledger.byID[id]; ok {
		return w.ledger.records[index].Parcel, true
	}
	return Parcel{}, false
}

// Parcels yields every package, in the order in which they were first seen or heard of.
func (w *World) Parcels() iter.Seq[Parcel] {
	return func(yield func(Parcel) bool) {
		for i := range w.ledger.records {
			if !yield(w.ledger.records[i].Parcel) {
				return
			}
		}
	}
}

// LoadOf yields the packages that a robot carries.
func (w *World) LoadOf(robot int) iter.Seq[Parcel] {
	return w.ledger.each(w.ledger.heaps[spot{robot: robot}])
}

// News yields the packages that the last Update found or changed, once for each change.
func (w *World) News() iter.Seq[Parcel] { return w.ledger.each(w.ledger.news) }

func (w *World) find(id int) *Player {
	for i := range w.players {
		if w.players[i].ID == id {
			return &w.players[i]
		}
	}
	return nil
}

// place puts a robot, new or not, at p.
func (w *World) place(id int, p Point) {
	if w.find(id) == nil {
		w.players = append(w.players, Player{ID: id})
	}
	player := w.find(id)
	player.At, player.heard = p, w.turn
}

// bury removes the robots that have drowned or were missing from the reply, and their loads.
func (w *World) bury() {
	w.players = slices.DeleteFunc(w.players, func(p Player) bool {
		dead := p.heard != w.turn || w.terrain.At(p.At) == Water
		if dead {
			w.ledger.loseLoad(p.ID)
		}
		return dead
	})
}
