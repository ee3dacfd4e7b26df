package files

import (
	"fmt"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// ParsePiles reads a package file, and checks it against the map that it is for. Name is for messages.
// Mistakes in the file itself are reported before any that depend on the map.
func ParsePiles(name string, data []byte, m delivery.Map) ([]courier.Pile, error) {
	p := parser{scanner: scanner{name: name, text: text.Decode(data)}, ids: map[int]int{}}
	p.advance()
	p.list(p.pile)
	if p.token != "" {
		p.unexpected("the end of the file")
	}
	if len(p.ids) == 0 {
		p.fail(0, "there are no packages")
	}
	p.check(m)
	if p.err != nil {
		return nil, p.err
	}
	return p.piles, nil
}

type parser struct {
	scanner
	piles  []courier.Pile
	starts []int       // where each pile stands in the text
	ids    map[int]int // where each package does
}

// list = "[" [ item { "," item } ] "]"
func (p *parser) list(item func()) {
	p.expect("[")
	if p.accept("]") {
		return
	}
	for item(); p.accept(","); {
		item()
	}
	if p.token == "(" || p.token == "Mk" {
		p.fail(p.at, "a comma is missing before this %q", p.token)
	}
	if !p.accept("]") {
		p.unexpected(`"," or "]"`)
	}
}

// pile = "(" point "," list of package ")"
func (p *parser) pile() {
	p.expect("(")
	p.starts = append(p.starts, p.at)
	pile := courier.Pile{At: p.point()}
	p.expect(",")
	p.list(func() { pile.Packages = append(pile.Packages, p.parcel()) })
	p.expect(")")
	p.piles = append(p.piles, pile)
}

// package = "Mk" "{" "uid" "=" number "," "dest" "=" point "," "weight" "=" number "}"
func (p *parser) parcel() (parcel delivery.Package) {
	start := p.at
	p.expectAll("Mk", "{", "uid", "=")
	parcel.ID = p.number()
	p.expectAll(",", "dest", "=")
	parcel.Dest = p.point()
	p.expectAll(",", "weight", "=")
	parcel.Weight = p.number()
	p.expect("}")
	if first, repeated := p.ids[parcel.ID]; repeated {
		p.fail(start, "duplicate uid %d: it is already used on line %d", parcel.ID, p.position(first).Line)
	} else if len(p.ids) == courier.MaxPackages {
		p.fail(start, "there are more than %d packages, which is the limit", courier.MaxPackages)
	}
	p.ids[parcel.ID] = start
	return parcel
}

// point = "(" number "," number ")"
func (p *parser) point() (point delivery.Point) {
	p.expect("(")
	point.X = p.number()
	p.expect(",")
	point.Y = p.number()
	p.expect(")")
	return point
}

func (p *parser) expectAll(tokens ...string) {
	for _, token := range tokens {
		p.expect(token)
	}
}

func (p *parser) check(m delivery.Map) {
	for i, pile := range p.piles {
		if m.At(pile.At) != delivery.Base {
			hint := ""
			if m.At(delivery.Point{X: pile.At.X, Y: m.Height() + 1 - pile.At.Y}) == delivery.Base {
				hint = " (y counts up from the map's last row)"
			}
			p.fail(p.starts[i], "packages start on a base, but %v is %s%s", pile.At, courier.Describe(m, pile.At), hint)
		}
		for _, parcel := range pile.Packages {
			if err := courier.CheckPackage(m, parcel); err != nil {
				p.fail(p.ids[parcel.ID], "%v", err)
			}
		}
	}
}

// FormatPiles writes a package file.
func FormatPiles(piles []courier.Pile) []byte {
	out := []byte("[")
	for i, pile := range piles {
		out = fmt.Appendf(out, "%s\n  (%v, [", comma(i), pile.At)
		for j, p := range pile.Packages {
			out = fmt.Appendf(out, "%s\n    Mk {uid=%d, dest=%v, weight=%d}", comma(j), p.ID, p.Dest, p.Weight)
		}
		out = append(out, "])"...)
	}
	return append(out, "\n]\n"...)
}

// comma is what comes before the item at an index of a list.
func comma(index int) string {
	if index == 0 {
		return ""
	}
	return ","
}
