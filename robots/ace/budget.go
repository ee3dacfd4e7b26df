package ace

import "github.com/robotalk/robotalk/runtime/delivery"

// budget is how much thinking the robot can afford, in units of about the work of searching one square.
// What a quiet turn does not use is saved for the turns that bring news. What must be done is done on credit.
type budget int

const (
	budgetPerTurn  budget = 20_000
	startingBudget budget = 4_000_000
	largestBudget  budget = 6_000_000
)

func (b *budget) earn()          { *b = min(*b+budgetPerTurn, largestBudget) }
func (b *budget) spend(work int) { *b -= budget(work) }

// share returns one of that many equal parts of what is left.
func (b *budget) share(parts int) int { return max(int(*b), 0) / parts }

// distance is Field.Distance, paid for.
func (b *budget) distance(field *delivery.Field, p delivery.Point) int {
	searched := field.Searched()
	distance, _ := field.Distance(p)
	b.spend(field.Searched() - searched)
	return distance
}

// search is Field.Distance, but gives up once the field has searched limit squares.
func (b *budget) search(field *delivery.Field, p delivery.Point, limit int) (int, bool) {
	const batch = 32
	for more := true; ; {
		distance, ok := field.Known(p)
		if ok || !more || field.Searched() >= limit {
			return distance, ok
		}
		for range batch {
			_, _, more = field.Next()
		}
		b.spend(batch)
	}
}
