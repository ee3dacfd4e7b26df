package delivery

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func randomTerrain(t testing.TB, random *rand.Rand, width, height int, tiles string) Map {
	t.Helper()
	rows := make([]string, height)
	for y := range rows {
		var row strings.Builder
		for range width {
			row.WriteByte(tiles[random.IntN(len(tiles))])
		}
		rows[y] = row.String()
	}
	m, err := NewMap(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// relaxAll finds distances the slow and obvious way.
func relaxAll(m Map, origin Point, cost Cost) map[Point]int {
	best := map[Point]int{}
	if m.At(origin).Walkable() {
		best[origin] = 0
	}
	for changed := true; changed; {
		changed = false
		for p, distance := range best {
			for _, way := range Directions() {
				next := p.Step(way)
				if !m.At(next).Walkable() || cost.of(next) < 1 {
					continue
				}
				if old, ok := best[next]; !ok || distance+cost.of(next) < old {
					best[next], changed = distance+cost.of(next), true
				}
			}
		}
	}
	return best
}

// walk returns the cost of a path, and where it ends.
func walk(t *testing.T, m Map, at Point, path []Point, cost Cost) (total int, end Point) {
	t.Helper()
	for _, p := range path {
		if at.Manhattan(p) != 1 || !m.At(p).Walkable() {
			t.Fatalf("path %v cannot step from %v to %v on\n%v", path, at, p, m)
		}
		total, at = total+cost.of(p), p
	}
	return total, at
}

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	costs := []Cost{nil, func(p Point) int { return (7*p.X + 3*p.Y) % 9 }, func(p Point) int { return p.X * 300 }}
	for range 60 {
		m := randomTerrain(t, random, 1+random.IntN(12), 1+random.IntN(12), ".......@#~")
		field, finder := NewField(m), NewPathfinder(m)
		for _, cost := range costs {
			origin := m.Point(random.IntN(m.Size()))
			want := relaxAll(m, origin, cost)
			field.Reset(origin, cost)
			for _, i := range random.Perm(m.Size()) {
				p := m.Point(i)
				wanted, reachable := want[p]
				if got, ok := field.Distance(p); got != wanted || ok != reachable {
					t.Fatalf("Distance from %v to %v = %d, %t, want %d, %t on\n%v", origin, p, got, ok, wanted, reachable, m)
				}
				path, ok := finder.Path(nil, origin, p, cost)
				if got, end := walk(t, m, origin, path, cost); ok != reachable || got != wanted || ok && end != p {
					t.Fatalf("Path from %v to %v = %v, %t, want a cost of %d on\n%v", origin, p, path, ok, wanted, m)
				}
				back, ok := field.PathBack(nil, p)
				got, end := walk(t, m, p, back, cost)
				if ok != reachable || ok && (end != origin || got-cost.of(origin)+cost.of(p) != wanted) {
					t.Fatalf("PathBack from %v to %v = %v, %t, want a cost of %d on\n%v", p, origin, back, ok, wanted, m)
				}
			}
		}
	}
}

func TestFieldVisitsEverySquareOnceNearestFirst(t *testing.T) {
	m := randomTerrain(t, rand.New(rand.NewPCG(1, 2)), MaxSide, 40, ".")
	field, origin := NewField(m), Point{MaxSide, 7}
	field.Reset(origin, nil)
	last := 0
	for p, distance, ok := field.Next(); ok; p, distance, ok = field.Next() {
		if distance < last || distance != origin.Manhattan(p) {
			t.Fatalf("%v is at %d, after a square at %d", p, distance, last)
		}
		last = distance
	}
	if field.Searched() != m.Size() {
		t.Errorf("searched %d squares, want %d", field.Searched(), m.Size())
	}
}

func TestFieldSearchesOnlyAsFarAsAsked(t *testing.T) {
	field := NewField(randomTerrain(t, rand.New(rand.NewPCG(1, 2)), 100, 100, "."))
	field.Reset(Point{50, 50}, nil)
	field.Distance(Point{52, 50})
	field.Distance(Point{0, 0})
	if _, known := field.Known(Point{60, 60}); known || field.Searched() > 5 {
		t.Errorf("searched %d squares for one that is two steps away", field.Searched())
	}
}

func TestFieldOutlastsItsMarks(t *testing.T) {
	m := randomTerrain(t, rand.New(rand.NewPCG(1, 2)), MaxSide, 1, ".")
	field, ends := NewField(m), [2]Point{{1, 1}, {MaxSide, 1}}
	const length = (MaxSide - 1) * MaxCost
	for i := range 1<<32/length + 10 {
		field.Reset(ends[i%2], func(Point) int { return MaxCost })
		if got, _ := field.Distance(ends[1-i%2]); got != length {
			t.Fatalf("search %d gave %d, want %d", i, got, length)
		}
	}
}

func TestSearchesReuseTheirMemory(t *testing.T) {
	m := randomTerrain(t, rand.New(rand.NewPCG(1, 2)), 50, 50, ".")
	field, finder, path := NewField(m), NewPathfinder(m), []Point(nil)
	allocations := testing.AllocsPerRun(5, func() {
		field.Reset(Point{1, 1}, nil)
		path, _ = field.PathBack(path[:0], Point{50, 50})
		path, _ = finder.Path(path[:0], Point{1, 1}, Point{50, 50}, nil)
	})
	if allocations > 0 {
		t.Errorf("got %v allocations, want none", allocations)
	}
}

func BenchmarkSearch(b *testing.B) {
	m := randomTerrain(b, rand.New(rand.NewPCG(1, 2)), MaxSide, MaxSide, "..................#~")
	from, to := Point{2, 2}, Point{MaxSide - 1, MaxSide - 1}
	shy := func(p Point) int {
		if m.NextToWater(p) {
			return 3
		}
		return 1
	}
	field, finder := NewField(m), NewPathfinder(m)
	for _, c := range []struct {
		name string
		cost Cost
	}{{"plain", nil}, {"priced", shy}} {
		b.Run("field/"+c.name, func(b *testing.B) {
			for b.Loop() {
				field.Reset(from, c.cost)
				if _, ok := field.Distance(to); !ok {
					b.Fatal("no path")
				}
			}
		})
		b.Run("path/"+c.name, func(b *testing.B) {
			var path []Point
			for b.Loop() {
				path, _ = finder.Path(path[:0], from, to, c.cost)
			}
		})
	}
}
