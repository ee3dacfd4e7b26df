package delivery

import "iter"

// Parcel is what a [World] knows of a package.
// One that has only been heard of, in another robot's events, has no Weight or Dest.
type Parcel struct {
	Package
	State   ParcelState
	At      Point // where it is Lying or Unsure, or was Delivered
	Carrier int   // the robot, if it is Carried
}

// Seen reports whether the package's weight and destination are known.
func (p Parcel) Seen() bool { return p.Weight > 0 }

// ParcelState is what has become of a package.
type ParcelState uint8

// The states of a package.
const (
	Lying     ParcelState = iota // on the ground. If it is not Seen, it fell in a push, which seldom delivers
	Carried                      // by a robot
	Unsure                       // not Seen, and dropped with no sign of a push: most likely delivered
	Delivered                    // dropped on its destination
	Lost                         // with a dead robot, or not where it should be
)

// ledger is the record of all packages.
type ledger struct {
	records []record
	byID    map[int]int32
	heaps   map[spot][]int32 // the records at each spot
	news    []int32
}

type record struct {
	Parcel
	slot int32 // its place in its heap
	seen int   // the turn
}

// spot is a square or a robot's hands. The zero spot is out of the game.
type spot struct {
	at    Point
	robot int
}

func (p Parcel) spot() spot {
	if p.State == Delivered || p.State == Lost {
		return spot{}
	}
	return spot{p.At, p.Carrier}
}

// index finds a package's record. A new one is Lost until it is moved.
func (l *ledger) index(id int) int32 {
	index, ok := l.byID[id]
	if !ok {
		if l.byID == nil {
			l.byID, l.heaps = map[int]int32{}, map[spot][]int32{}
		}
		index = int32(len(l.records))
		l.byID[id] = index
		l.records = append(l.records, record{Parcel: Parcel{Package: Package{ID: id}, State: Lost}})
	}
	return index
}

// move changes a package's state and spot, in constant time.
func (l *ledger) move(index int32, state ParcelState, to spot) {
	r := &l.records[index]
	if from := r.spot(); from != (spot{}) {
		heap := l.heaps[from]
		last := heap[len(heap)-1]
		heap[r.slot], l.records[last].slot = last, r.slot
		l.heaps[from] = heap[:len(heap)-1]
	}
	r.State, r.At, r.Carrier = state, to.at, to.robot
	if r.spot() != (spot{}) {
		r.slot = int32(len(l.heaps[to]))
		l.heaps[to] = append(l.heaps[to], index)
	}
	l.news = append(l.news, index)
}

// look makes the record agree with what lies at p.
func (l *ledger) look(p Point, here []Package, turn int) {
	for _, pack := range here {
		index := l.index(pack.ID)
		r := &l.records[index]
		r.seen = turn
		if r.Package != pack || r.State != Lying || r.At != p {
			r.Package = pack
			l.move(index, Lying, spot{at: p})
		}
	}
	expected := l.heaps[spot{at: p}]
	for i := len(expected) - 1; i >= 0; i-- {
		switch r := &l.records[expected[i]]; {
		case r.seen == turn:
		case r.Seen():
			l.move(expected[i], Lost, spot{})
		default:
			l.move(expected[i], Delivered, spot{at: p})
		}
	}
}

func (l *ledger) loseLoad(robot int) {
	load := l.heaps[spot{robot: robot}]
	for i := len(load) - 1; i >= 0; i-- {
		l.move(load[i], Lost, spot{})
	}
}

func (l *ledger) each(indexes []int32) iter.Seq[Parcel] {
	return func(yield func(Parcel) bool) {
		for _, index := range indexes {
			if !yield(l.records[index].Parcel) {
				return
			}
		}
	}
}
