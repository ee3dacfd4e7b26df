package record

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/match"
	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	// budget is about how many bytes of JSON the tracks may take, which a browser still opens in a moment.
	budget       = 16 << 20
	wordOverhead = 3
	planOverhead = 80
	longestNote  = 80
)

// Recorder follows a match from its start.
type Recorder struct {
	match  *match.Match
	game   Game
	places map[int]int // in game.Packages, by id
	paths  [][]delivery.Point
	room   int
}

// New starts recording a match that has not had a turn.
func New(m *match.Match) *Recorder {
	config := m.Game().Config()
	r := &Recorder{
		match: m, places: map[int]int{}, room: budget, paths: make([][]delivery.Point, m.Game().Seats()),
		game: Game{Map: strings.Fields(config.Map.String()), Capacity: config.Capacity, Money: config.Money},
	}
	for _, pile := range config.Piles {
		for _, p := range pile.Packages {
			r.places[p.ID] = len(r.game.Packages)
			r.game.Packages = append(r.game.Packages, Package{ID: p.ID, At: pile.At, Dest: p.Dest, Weight: p.Weight})
		}
	}
	for seat := range m.Game().Seats() {
		r.game.Tracks = append(r.game.Tracks, Track{Start: m.Game().Robot(seat).At})
	}
	return r
}

// Game returns the recording so far.
func (r *Recorder) Game() *Game { return &r.game }

// Turn records the turn that has just been played.
func (r *Recorder) Turn() {
	if r.game.Turns++; r.room <= 0 {
		return
	}
	for events := r.match.Game().Events(); len(events) > 0; {
		own := 1
		for own < len(events) && events[own].Robot == events[0].Robot {
			own++
		}
		seat := events[0].Robot - 1
		track, word := &r.game.Tracks[seat], r.word(seat, events[:own])
		track.Turns, track.Death = append(track.Turns, word), r.match.Standing(seat).Cause()
		r.room -= len(word) + wordOverhead
		r.notePlan(seat)
		events = events[own:]
	}
}

func (r *Recorder) word(seat int, events []delivery.Event) string {
	robot, command := r.match.Game().Robot(seat), r.match.Command(seat)
	word := []byte("0x")
	if robot.Alive() || robot.Death == courier.Drowned {
		word = append(strconv.AppendInt(word[:0], int64(command.Bid), 10), letter(command))
	}
	if r.match.Game().Pushed(seat) {
		word = append(word, '!')
	} else {
		word = append(word, ':')
	}
	for _, event := range events {
		switch event.Kind {
		case delivery.Moved:
			word = append(word, event.Direction.String()...)
		case delivery.Picked:
			word = strconv.AppendInt(append(word, 'P'), int64(r.places[event.Package]), 10)
		case delivery.Dropped:
			word = strconv.AppendInt(append(word, 'D'), int64(r.places[event.Package]), 10)
		default:
		}
	}
	return string(word)
}

func letter(command delivery.Command) byte {
	switch command.Verb {
	case delivery.VerbMove:
		return command.Direction.String()[0]
	case delivery.VerbPick:
		return 'p'
	default:
		return 'd'
	}
}

// notePlan records a robot's plan, unless it is what is left of the last one.
func (r *Recorder) notePlan(seat int) {
	plan, track := r.match.Plan(seat), &r.game.Tracks[seat]
	if len(plan.Note) > longestNote {
		plan.Note = fmt.Sprintf("%.*s", longestNote, plan.Note)
	}
	var last Plan
	if len(track.Plans) > 0 {
		last = track.Plans[len(track.Plans)-1]
	}
	if plan.Goal == last.Goal && plan.Note == last.Note && continues(plan.Path, r.paths[seat]) {
		return
	}
	r.paths[seat] = append(r.paths[seat][:0], plan.Path...)
	next := Plan{Turn: r.game.Turns, Goal: plan.Goal, Note: plan.Note}
	if len(plan.Path) > 0 {
		next.From, next.Path = plan.Path[0], directions(plan.Path)
	}
	track.Plans = append(track.Plans, next)
	r.room -= len(next.Path) + len(next.Note) + planOverhead
}

// continues reports whether path looks like the end of old. It compares only the ends, to take constant time:
// a change between them is noticed when the robot comes to it.
func continues(path, old []delivery.Point) bool {
	if len(path) == 0 || len(path) > len(old) {
		return len(old) == 0 && len(path) == 0
	}
	return path[0] == old[len(old)-len(path)] && path[len(path)-1] == old[len(old)-1]
}

// directions spells a path, as far as each square is next to the last.
func directions(path []delivery.Point) string {
	var letters strings.Builder
	for i := 1; i < len(path); i++ {
		d, adjacent := path[i-1].Toward(path[i])
		if !adjacent {
			break
		}
		letters.WriteString(d.String())
	}
	return letters.String()
}
