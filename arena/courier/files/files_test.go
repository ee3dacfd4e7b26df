package files

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/runtime/delivery"
)

const (
	goodMap   = "#.~.\n..@.\n"
	goodPiles = "[((3,1),[Mk {uid=0, dest=(4,2), weight=11},\nMk {uid=7, dest=(1,1), weight=1000000000}]),\n((3,1),[])]\n"
)

// savings are the ways in which people's editors change a file.
func savings(clean string) []string {
	utf16 := "\xff\xfe"
	for _, c := range []byte(clean) {
		utf16 += string([]byte{c, 0})
	}
	return []string{
		clean, utf16, "\ufeff" + clean, "\n" + clean + "\n \n", strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", " \t\n"),
	}
}

func testMap(t testing.TB) delivery.Map {
	m, err := ParseMap("m", []byte(goodMap))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestMapIsNorthFirst(t *testing.T) {
	for _, file := range savings(goodMap) {
		m, err := ParseMap("m", []byte(file))
		if err != nil || m.Height() != 2 || m.Row(1) != "..@." || m.Row(2) != "#.~." {
			t.Errorf("%q: got %q, %v", file, m, err)
		}
	}
}

func TestPiles(t *testing.T) {
	base := delivery.Point{X: 3, Y: 1}
	want := []courier.Pile{{At: base, Packages: []delivery.Package{
		{ID: 0, Dest: delivery.Point{X: 4, Y: 2}, Weight: 11}, {ID: 7, Dest: delivery.Point{X: 1, Y: 1}, Weight: courier.MaxAmount},
	}}, {At: base}}
	spaced := strings.NewReplacer("=", " = ", "(", " (\n", ",", "\t, ").Replace(goodPiles)
	for _, file := range append(savings(goodPiles), spaced, strings.ReplaceAll(goodPiles, " ", "")) {
		if got, err := ParsePiles("p", []byte(file), testMap(t)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", file, got, err)
		}
	}
}

func TestBrokenMaps(t *testing.T) {
	for file, want := range map[string]string{
		" \n":                       "m:1:1: the map is empty",
		"...\n. .\n":                "m:2:2: got a space, want a tile",
		"..\n.é\n":                  "m:2:2: got 'é', want a tile",
		"..\n.Į\n":                  "m:2:2: got 'Į', want a tile",
		"\x1b[2J":                   `m:1:1: got '\x1b'`,
		"4 2\n....\n":               "m:1:1: got '4'",
		"\n...\n..\n":               "m:3:3: this row has 2 squares, but the first has 3",
		"..\n\n..\n":                "m:2:1: there is a blank line",
		strings.Repeat(".", 1001):   "m:1:1001: this row has 1001 squares, and the limit is 1000",
		strings.Repeat(".\n", 1001): "m:1001:1: the map has more than 1000 rows",
	} {
		if _, err := ParseMap("m", []byte(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", file, err, want)
		}
	}
}

func TestBrokenPiles(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"11},", "11}", `p:2:1: a comma is missing before this "Mk"`},
		{"]),", "])", `p:3:1: a comma is missing before this "("`},
		{"uid=7", "uid=0", "p:2:1: duplicate uid 0: it is already used on line 1"},
		{"uid=7", "uid=-7", "p:2:1: a package has the id -7"},
		{"uid=7", "id=7", `p:2:5: got "id", want "uid"`},
		{"=11", "=0", "p:1:10: package 0 has the weight 0"},
		{"=11", "=1.5", `p:1:40: got "1.5", want a whole number`},
		{"=11", "=99999999999999999999", `p:1:40: got "99999999999999999999", want a whole number`},
		{"(4,2)", "(5,2)", "p:1:10: package 0 has the destination (5,2), which is outside the 4x2 map"},
		{"[((3,1)", "[((3,2)", "p:1:3: packages start on a base, but (3,2) is water (y counts up"},
		{"[])]", "[])", `p:3:11: got the end of the file, want "," or "]"`},
		{"[])]", "[])]]", `p:3:12: got "]", want the end of the file`},
		{goodPiles, "[]", "p:1:1: there are no packages"},
		{goodPiles, "", `p:1:1: got the end of the file, want "["`},
	} {
		file := strings.Replace(goodPiles, c.old, c.new, 1)
		if _, err := ParsePiles("p", []byte(file), testMap(t)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestPackageLimit(t *testing.T) {
	for count, want := range map[int]string{10_000: "<nil>", 10_001: "p:10003:5: there are more than 10000 packages, which is the limit"} {
		pile := courier.Pile{At: delivery.Point{X: 3, Y: 1}}
		for id := range count {
			pile.Packages = append(pile.Packages, delivery.Package{ID: id, Dest: pile.At, Weight: 1})
		}
		if _, err := ParsePiles("p", FormatPiles([]courier.Pile{pile}), testMap(t)); fmt.Sprint(err) != want {
			t.Errorf("%d packages: got %v, want %s", count, err, want)
		}
	}
}

func FuzzParseMap(f *testing.F) {
	for _, file := range savings(goodMap) {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := ParseMap("m", data)
		if err != nil {
			return
		}
		if again, err := ParseMap("m", []byte(m.String())); err != nil || again != m {
			t.Errorf("%q read back as %q, %v", m, again, err)
		}
	})
}

func FuzzParsePiles(f *testing.F) {
	for _, file := range savings(goodPiles) {
		f.Add([]byte(file))
	}
	m := testMap(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		piles, err := ParsePiles("p", data, m)
		if err != nil {
			return
		}
		if _, err := courier.NewScenario(courier.Config{Map: m, Piles: piles, Capacity: 1}); err != nil {
			t.Errorf("the rules refuse what was read: %v", err)
		}
		if again, err := ParsePiles("p", FormatPiles(piles), m); err != nil || !reflect.DeepEqual(again, piles) {
			t.Errorf("%v read back as %v, %v", piles, again, err)
		}
	})
}
