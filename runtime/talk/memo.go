package talk

// Memo holds recent answers of a method that depends on nothing but its arguments, of which there are at most two.
// RoboTalk has no arrays or bit operators, so robots ask such methods the same few questions again and again.
type Memo [32]struct{ a, b, answer, steps int32 }

func slot(a, b int32) int32 { return (a + 5*b) & 31 }

// Recall returns a known answer, and charges the steps that it took. It refuses wherever working it out again,
// from this depth, might fault: a call goes no more levels down than it takes steps.
func (m *Memo) Recall(a, b int32, budget *Budget, depth int32) (answer int32, ok bool) {
	known := &m[slot(a, b)]
	if known.a != a || known.b != b || known.steps == 0 || budget.spent+known.steps > MaxSteps || depth+known.steps > MaxDepth {
		return 0, false
	}
	budget.spent += known.steps
	return known.answer, true
}

// Store remembers an answer, with the budget as it was before and after the call, and returns it.
func (m *Memo) Store(a, b, answer int32, before Budget, after *Budget) int32 {
	known := &m[slot(a, b)]
	known.a, known.b, known.answer, known.steps = a, b, answer, after.spent-before.spent
	return answer
}
