package syntax

// command = action | repeat | while | if | return | name "=" expr | call
//
// It returns nil if no command starts here.
func (p *parser) command() Stmt {
	first := p.tok
	if first.kind == tName {
		return p.assignOrCall()
	}
	if !first.kind.startsCommand() || first.kind == tDefine {
		p.badCommand()
		return nil
	}
	p.next()
	if p.tok.kind == tEquals {
		p.keywordAsName(first, "variable")
		return nil
	}
	switch first.kind {
	case tMove:
		return &Move{Squares: p.expr(), Span: p.from(first.Start)}
	case tTurn:
		return &Turn{Direction: p.direction(), Span: p.from(first.Start)}
	case tTake:
		return &Take{Thing: p.thing(), Span: p.from(first.Start)}
	case tDrop:
		return &Drop{Thing: p.thing(), Span: p.from(first.Start)}
	case tRepeat:
		return &Repeat{Count: p.expr(), Body: p.block(first), Span: p.from(first.Start)}
	case tWhile:
		return &While{Cond: p.condition(), Body: p.block(first), Span: p.from(first.Start)}
	case tIf:
		return p.ifChain(first)
	case tReturn:
		if p.tok.kind.endsCommand() {
			p.extension(first.Span, "`return` without a value", "write `return 0`")
			return &Return{Span: first.Span}
		}
		return &Return{Value: p.expr(), Span: p.from(first.Start)}
	default:
		return &Zap{Span: first.Span}
	}
}

func (p *parser) assignOrCall() Stmt {
	name := p.name("variable")
	switch {
	case p.got(tEquals):
		return &Assign{Target: name, Value: p.expr(), Span: p.from(name.Start)}
	case p.tok.kind == tOpenParen:
		return p.call(name)
	}
	p.badNameCommand(p.previous)
	return nil
}

// if = "if" condition block [ [ EOL ] "else" ( block | if ) ]
func (p *parser) ifChain(first token) *If {
	chain := &If{}
	for owner := first; ; {
		chain.Branches = append(chain.Branches, Branch{Cond: p.condition(), Body: p.block(owner)})
		if p.tok.kind == tEOL && p.afterLines().kind == tElse {
			p.skipLines()
		} else if p.tok.kind == tElse {
			p.extension(p.tok.Span, "`else` on the line of `}`", "start a new line before `else`")
		}
		if owner = p.tok; !p.got(tElse) {
			break
		}
		if !p.got(tIf) {
			chain.Else = new(p.block(owner))
			break
		}
		p.extension(p.from(owner.Start), "`else if`", "put the `if` inside a block: `else {`, then `if` on the next line")
		owner = p.previous
	}
	chain.Span = p.from(first.Start)
	return chain
}

func (p *parser) direction() Direction {
	if !p.got(tDirection) {
		p.badDirection()
		return North
	}
	return Direction(p.previous.value)
}

func (p *parser) thing() Thing {
	if !p.got(tThing) {
		p.badThing(p.previous)
		return Fuel
	}
	return Thing(p.previous.value)
}
