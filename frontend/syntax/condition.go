package syntax

// condition = both { "or" both }
func (p *parser) condition() Cond { return p.conditionFrom(p.test()) }

// conditionFrom reads the rest of a condition whose first test is known.
func (p *parser) conditionFrom(test Cond) Cond {
	first := p.bothFrom(test)
	if p.tok.kind != tOr {
		return first
	}
	mark := len(p.terms)
	for p.terms.push(first); p.got(tOr); {
		term := p.bothFrom(p.test())
		p.terms.push(term)
	}
	return p.logic(Or, mark)
}

// both = test { "and" test }
func (p *parser) bothFrom(first Cond) Cond {
	if p.tok.kind != tAnd {
		return first
	}
	mark := len(p.terms)
	for p.terms.push(first); p.got(tAnd); {
		term := p.test()
		p.terms.push(term)
	}
	return p.logic(And, mark)
}

func (p *parser) logic(operator Operator, mark int) *Logic {
	terms := p.terms.popFrom(mark)
	return &Logic{Span: p.from(terms[0].Extent().Start), Operator: operator, Terms: terms}
}

// test = "not" test | expr comparison expr | sense thing | "facing" direction | "(" condition ")"
func (p *parser) test() Cond {
	test, number := p.testOrNumber()
	if test == nil {
		return p.compare(number)
	}
	return test
}

// testOrNumber reads a test that is not a comparison, or else an expression. It returns one of the two.
// Leaving the choice open is what lets "(" start either, with no going back.
func (p *parser) testOrNumber() (Cond, Expr) {
	first := p.tok
	switch first.kind {
	case tNot:
		if p.previous.kind == tNot {
			p.extension(first.Span, "a second `not`", "two of them cancel out, so remove both")
		}
		p.nest()
		operand := p.test()
		p.nesting--
		return &Not{Span: p.from(first.Start), Operand: operand}, nil
	case tSense:
		p.next()
		return &Sensing{Sense: Sense(first.value), Thing: p.thing(), Span: p.from(first.Start)}, nil
	case tFacing:
		p.next()
		return &Facing{Direction: p.direction(), Span: p.from(first.Start)}, nil
	case tOpenParen:
		return p.parenthesised()
	case tName:
		if p.scanner.text[first.Start:first.End] == Holding.String() && p.peek().kind == tThing {
			p.extension(first.Span, "`holding`", "count what the robot takes and drops in a variable")
			p.next()
			return &Sensing{Sense: Holding, Thing: p.thing(), Span: p.from(first.Start)}, nil
		}
	case tNumber, tGauge, tSign:
	default:
		p.badTest()
	}
	return nil, p.expr()
}

func (p *parser) parenthesised() (Cond, Expr) {
	open := p.tok
	p.nest()
	test, number := p.testOrNumber()
	if test == nil && p.tok.kind == tCloseParen {
		p.closeParen(open, "`)`")
		return nil, p.exprFrom(&Paren{Span: p.from(open.Start), Inner: number})
	}
	if test == nil {
		test = p.compare(number)
	}
	inner := p.conditionFrom(test)
	if p.closeParen(open, "`)`"); p.tok.kind != tFailed {
		p.extension(open.Span, "a condition in parentheses", "leave them out: `not` binds tightest, then `and`, then `or`")
	}
	return &Group{Span: p.from(open.Start), Inner: inner}, nil
}

// compare reads the rest of a comparison.
func (p *parser) compare(left Expr) *Compare {
	operator := p.tok
	if !operator.kind.compares() {
		p.badComparison(left)
		return &Compare{Span: left.Extent(), Left: left, Operator: Equal, Right: &Number{}}
	}
	if operator.meaning == (meaning{tComparison, int32(Equal)}) {
		p.extension(operator.Span, "`==`", "compare with a single `=`")
	}
	p.next()
	right := p.expr()
	if p.tok.kind.compares() {
		p.chainedComparison(right)
	}
	return &Compare{Span: p.from(left.Extent().Start), Left: left, Operator: Operator(operator.value), Right: right}
}
