package couriergame

import (
	"encoding/json"
	"errors"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/arena/courier/files"
	"github.com/robotalk/robotalk/arena/courier/maps"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// stored is the settings as tournament folders keep them. Map and Packs are in their files' notation.
type stored struct {
	Map      string           `json:"map,omitempty"`
	Packs    string           `json:"packs,omitempty"`
	Width    int              `json:"width"`
	Height   int              `json:"height"`
	Packages int              `json:"packages"`
	Capacity int              `json:"capacity"`
	Money    int              `json:"money"`
	Starts   []delivery.Point `json:"starts,omitempty"`
	Turns    int              `json:"turns,omitempty"`
}

// Settings returns the settings as JSON.
func (g *Game) Settings() ([]byte, error) {
	c := g.config
	settings := stored{
		Map: c.Map.String(), Width: g.size.Width, Height: g.size.Height, Packages: g.size.Packages,
		Capacity: c.Capacity, Money: c.Money, Starts: c.Starts, Turns: c.Turns,
	}
	if c.Piles != nil {
		settings.Packs = string(files.FormatPiles(c.Piles))
	}
	return json.Marshal(settings)
}

// Restore reads what Settings wrote.
func (g *Game) Restore(data []byte) (err error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > delivery.MaxSide || s.Packages > courier.MaxPackages {
		return errors.New("the stored size of the world is out of bounds")
	}
	g.config = courier.Config{Capacity: s.Capacity, Money: s.Money, Starts: s.Starts, Turns: s.Turns}
	g.size, g.fixed = maps.Size{Width: s.Width, Height: s.Height, Packages: s.Packages}, nil
	if s.Map != "" {
		if g.config.Map, err = files.ParseMap("the stored map", []byte(s.Map)); err != nil {
			return err
		}
	}
	if s.Packs != "" {
		if g.config.Piles, err = files.ParsePiles("the stored packages", []byte(s.Packs), g.config.Map); err != nil {
			return err
		}
	}
	return g.complete()
}
