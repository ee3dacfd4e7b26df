package delivery

// NextToWater reports whether water lies north, east, south or west of p, so that one push could drown a robot there.
func (m Map) NextToWater(p Point) bool {
	for _, way := range Directions() {
		if m.At(p.Step(way)) == Water {
			return true
		}
	}
	return false
}
