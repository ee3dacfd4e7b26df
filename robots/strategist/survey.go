package strategist

// survey counts the unknown squares that have lately been looked at, and the items found on them.
type survey struct{ squares, items amount }

// usualDensity is that of a board dealt from a seed.
const usualDensity = one / 7

// density is the chance that an unknown square holds an item. It falls as rivals clear the board.
func (s *survey) density() amount { return (s.items + usualDensity).over(s.squares + one) }

// fade makes old looks count for less than new ones.
func (s *survey) fade(area amount) {
	kept := max(0, one-forgetting.over(area))
	s.squares, s.items = s.squares.times(kept), s.items.times(kept)
}
