package maps

import (
	"embed"
	"fmt"
	"strings"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/files"
	"github.com/robotalk/robotalk/runtime/delivery"
)

//go:embed stock
var stock embed.FS

// Names lists the stock maps.
func Names() []string {
	entries, _ := stock.ReadDir("stock") // it is embedded
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".map"); ok {
			names = append(names, name)
		}
	}
	return names
}

// Stock returns a stock map and its packages.
func Stock(name string) (delivery.Map, []courier.Pile, error) {
	rows, err := stock.ReadFile("stock/" + name + ".map")
	if err != nil {
		return delivery.Map{}, nil, fmt.Errorf("there is no stock map %q", name)
	}
	m, err := files.ParseMap(name+".map", rows)
	if err != nil {
		return m, nil, err
	}
	packs, err := stock.ReadFile("stock/" + name + ".packs")
	if err != nil {
		return m, nil, err
	}
	piles, err := files.ParsePiles(name+".packs", packs, m)
	return m, piles, err
}
