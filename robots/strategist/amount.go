package strategist

// amount is a fixed-point number: a chance, or a count of items or squares.
// With floating point, processors that round differently would play different matches from one seed.
type amount int64

const (
	fractionBits        = 20
	one          amount = 1 << fractionBits
	percent             = one / 100
)

func whole(n int) amount { return amount(n) * one }

func (a amount) times(b amount) amount { return a * b >> fractionBits }

func (a amount) over(b amount) amount { return a << fractionBits / b }
