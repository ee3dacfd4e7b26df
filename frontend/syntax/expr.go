package syntax

// expr = term { ( "+" | "-" ) term }
func (p *parser) expr() Expr { return p.exprFrom(p.factor()) }

// exprFrom reads the rest of an expression whose first factor is known.
func (p *parser) exprFrom(factor Expr) Expr {
	first := p.termFrom(factor)
	if p.tok.kind != tSign {
		return first
	}
	mark := len(p.links)
	for operator := p.tok; p.got(tSign); operator = p.tok {
		p.link(operator, p.termFrom(p.factor()))
	}
	return p.chain(first, mark)
}

// term = factor { ( "*" | "/" | "%" ) factor }
func (p *parser) termFrom(first Expr) Expr {
	if p.tok.kind != tProduct {
		return first
	}
	mark := len(p.links)
	for operator := p.tok; p.got(tProduct); operator = p.tok {
		p.link(operator, p.factor())
	}
	return p.chain(first, mark)
}

func (p *parser) link(operator token, operand Expr) {
	p.links.push(Link{Operator: Operator(operator.value), At: operator.Start, Operand: operand})
}

func (p *parser) chain(first Expr, mark int) *Chain {
	return &Chain{Span: p.from(first.Extent().Start), First: first, Rest: p.links.popFrom(mark)}
}

// factor = ( "+" | "-" ) factor | number | name | call | "distance" | "row" | "column" | "(" expr ")"
func (p *parser) factor() Expr {
	first := p.tok
	switch first.kind {
	case tNumber:
		p.next()
		return &Number{Span: first.Span, Value: first.value}
	case tName:
		name := p.name("variable")
		if p.tok.kind == tOpenParen {
			return p.call(name)
		}
		return new(name)
	case tGauge:
		p.next()
		return &Gauge{Span: first.Span, Kind: GaugeKind(first.value)}
	case tSign:
		p.nest()
		operand := p.factor()
		p.nesting--
		return &Signed{Span: p.from(first.Start), Sign: Operator(first.value), Operand: operand}
	case tOpenParen:
		p.nest()
		inner := p.expr()
		p.closeParen(first, "`)`")
		return &Paren{Span: p.from(first.Start), Inner: inner}
	}
	p.badNumber()
	return &Number{Span: first.Span}
}

// call = name "(" [ expr { "," expr } ] ")"
func (p *parser) call(method Name) *Call {
	open, mark := p.tok, len(p.args)
	p.nest()
	if p.tok.kind != tCloseParen && !p.tok.kind.endsCommand() {
		for more := true; more; more = p.got(tComma) {
			arg := p.expr()
			p.args.push(arg)
		}
	}
	p.closeParen(open, "`,` or `)`")
	return &Call{Span: p.from(method.Start), Method: method, Args: p.args.popFrom(mark)}
}

func (p *parser) closeParen(open token, want string) {
	p.nesting--
	if !p.got(tCloseParen) {
		p.badClose(open, want)
	}
}
