package syntax

import "github.com/robotalk/robotalk/internal/diag"

// program = { command | method }
func (p *parser) program() {
	hasMethods, misplaced := false, false
	for p.skipLines(); p.tok.kind != tEOF; p.skipLines() {
		if p.tok.kind == tDefine {
			if len(p.stmts) == 0 && !misplaced {
				misplaced = true
				p.extension(p.tok.Span, "a method before the main program", "put the main program first, and the methods after it")
			}
			hasMethods, p.unsure, p.suspect = true, false, nil
			p.method()
			continue
		}
		if hasMethods && !misplaced && !p.unsure && p.tok.kind != tEnd && p.tok.kind != tCloseBrace {
			misplaced = true
			p.extension(p.tok.Span, "a command after a method", "put the whole main program first, and the methods after it")
		}
		p.line()
	}
	p.file.Main = p.stmts.popFrom(0)
	if len(p.file.Main) == 0 && len(p.log.List) == 0 {
		p.noCommands()
	}
}

// method = "define" name params EOL { command } "end" EOL
func (p *parser) method() {
	method := &Method{}
	start := p.tok.Start
	p.next()
	method.Name = p.name("method")
	header := p.from(start)
	if p.tok.kind != tFailed {
		p.file.Methods = append(p.file.Methods, method)
	}
	method.Params = p.params()

	outerBlocks, outerInMethod, mark := p.blocks, p.inMethod, len(p.stmts)
	p.blocks, p.inMethod = 0, true
	if !p.tok.kind.endsLine() {
		p.badHeader(method)
		p.resync()
	}
	for p.skipLines(); p.tok.kind != tEnd && !p.methodIsUnclosed(header); p.skipLines() {
		p.line()
	}
	method.Body = p.stmts.popFrom(mark)
	p.blocks, p.inMethod = outerBlocks, outerInMethod

	closed := p.got(tEnd)
	method.Span = p.from(start)
	if closed && !p.tok.kind.endsLine() {
		p.badEnding(p.previous)
		p.resync()
	}
}

// params = names | "(" names ")"
// names  = [ name { [ "," ] name } ]
func (p *parser) params() (params []Name) {
	const plain = "list the parameters with spaces only, as in `define goTo r c`"
	open := p.tok
	if p.got(tOpenParen) {
		p.extension(open.Span, "a parameter list in parentheses", plain)
	}
	for p.tok.kind == tName {
		params = append(params, p.name("parameter"))
		if p.got(tComma) {
			p.extension(p.previous.Span, "a comma between parameters", plain)
			if p.tok.kind != tName {
				p.name("parameter")
			}
		}
	}
	if p.tok.kind.isKeyword() && (p.tok.kind >= tSense || p.peek().kind != tNumber) {
		p.name("parameter")
	}
	if open.kind == tOpenParen && !p.got(tCloseParen) {
		p.badClose(open, "a parameter's name or `)`")
	}
	return params
}

// name reads the name of a method, parameter or variable, which is its role.
func (p *parser) name(role string) Name {
	name := Name{Span: p.tok.Span, Symbol: Symbol(p.tok.value)}
	if !p.got(tName) {
		p.badName(role)
	}
	return name
}

// block = [ EOL ] "{" [ EOL ] { command } "}"
func (p *parser) block(owner token) Block {
	if p.tok.kind == tEOL && p.afterLines().kind == tOpenBrace {
		p.skipLines()
		p.extension(p.tok.Span, "a `{` that starts a line", "put it at the end of the line with `"+p.text(owner)+"`")
	}
	if p.tok.kind != tOpenBrace {
		p.badBlock(owner)
		if !p.skipToBlock() {
			p.unsure = true
			return Block{}
		}
	}
	return p.braces(owner)
}

// braces reads a block from its "{".
func (p *parser) braces(owner token) Block {
	open, mark := p.tok, len(p.stmts)
	p.nest()
	p.blocks++
	if !p.tok.kind.endsLine() {
		p.extension(open.Span, "a `{` that does not end its line", "start a new line after `{`")
	}
	for p.skipLines(); p.tok.kind != tCloseBrace && !p.blockIsUnclosed(owner, open); p.skipLines() {
		p.line()
	}
	if p.tok.kind == tCloseBrace {
		if p.previous.kind != tEOL {
			p.extension(p.tok.Span, "a `}` on the line of a command", "put the `}` on a line of its own")
		}
		p.noteIndentation(owner, open)
		p.next()
	}
	p.blocks--
	p.nesting--
	return Block{Span: p.from(open.Start), Stmts: p.stmts.popFrom(mark)}
}

// afterLines returns the first token after the line ends that come next.
func (p *parser) afterLines() token {
	s := p.scanner
	return s.ahead(true)
}

// line reads a command and checks that it ends. Whatever is wrong, it moves on.
func (p *parser) line() {
	first := p.tok
	if stmt := p.command(); stmt != nil {
		p.stmts.push(stmt)
	}
	// After a block that was never closed, the line has already ended.
	if p.tok.kind == tFailed || !p.tok.kind.endsCommand() && p.previous.kind != tEOL {
		p.badEnding(first)
		p.blameFirstWord(first)
		p.resync()
	}
}

func (p *parser) noCommands() {
	if len(p.file.Methods) == 0 {
		p.report(diag.Span{}, "this program has no commands", "write at least one, such as `move 1`")
		return
	}
	call := p.log.Text(p.file.Methods[0].Name.Span) + "()"
	if len(p.file.Methods[0].Params) > 0 {
		call = call[:len(call)-1] + "...)"
	}
	p.report(diag.Span{}, "the main program has no commands: there are only methods",
		"a method runs only when it is called; write a call such as `"+call+"` above the first `define`")
}
