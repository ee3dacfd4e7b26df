package stats

import "math/bits"

// wide is a 128-bit integer in two's complement: a sum of squared scores can overflow 64 bits.
type wide struct{ high, low uint64 }

func product(a, b int64) wide {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return wide{high - uint64(a>>63&b) - uint64(b>>63&a), low}
}

func (w wide) plus(other wide) wide {
	low, carry := bits.Add64(w.low, other.low, 0)
	return wide{w.high + other.high + carry, low}
}

func (w wide) minus(other wide) wide {
	low, borrow := bits.Sub64(w.low, other.low, 0)
	return wide{w.high - other.high - borrow, low}
}

// float converts a number that is not negative.
func (w wide) float() float64 { return float64(w.high)*(1<<64) + float64(w.low) }
