package frontend

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/robotalk/robotalk/frontend/internal/habit"
	"github.com/robotalk/robotalk/frontend/internal/report"
	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
	"github.com/robotalk/robotalk/internal/spell"
)

// nameChecker finds the errors in how a file's names are defined and used.
type nameChecker struct {
	file     *syntax.File
	log      report.Log
	methods  []*syntax.Method // by Symbol
	repeated []bool           // by Symbol: there are two such methods
	assigned []bool           // by Symbol: it is assigned, or is a parameter
	doubtful map[string]bool  // the words on lines with syntax errors, which may have been meant to define them
}

// checkNames adds to a file's syntax errors the errors of meaning that those cannot have caused.
func checkNames(file *syntax.File, syntaxErrors diag.List) diag.List {
	c := nameChecker{
		file:     file,
		log:      report.Log{Source: file.Source, Severity: diag.Error, List: syntaxErrors},
		methods:  make([]*syntax.Method, len(file.Symbols)),
		repeated: make([]bool, len(file.Symbols)),
		assigned: make([]bool, len(file.Symbols)),
		doubtful: map[string]bool{},
	}
	for _, problem := range syntaxErrors {
		lines := problem.Excerpt
		if problem.Start == problem.End { // something is missing, and may be on the next line
			lines += " " + file.Source.LineText(problem.Start.Line+1)
		}
		for word := range strings.FieldsFuncSeq(lines, separatesWords) {
			c.doubtful[word] = true
		}
	}
	c.definitions()
	c.uses()
	return c.log.Sorted()
}

func separatesWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

// blames reports whether an error about name would be heard, and is no echo of a syntax error.
func (c *nameChecker) blames(name syntax.Name) bool {
	return !c.log.Full() && !c.doubtful[c.file.Symbols[name.Symbol]]
}

func (c *nameChecker) definitions() {
	paramOf := make([]*syntax.Method, len(c.file.Symbols))
	for _, method := range c.file.Methods {
		if first := c.methods[method.Name.Symbol]; first == nil {
			c.methods[method.Name.Symbol] = method
		} else if c.blames(method.Name) {
			c.repeated[method.Name.Symbol] = true
			c.log.Add(method.Name.Span,
				fmt.Sprintf("`%s` is already defined on line %d", c.log.Text(method.Name.Span), c.file.Source.Line(first.Start)),
				"rename one of the two methods, or remove one")
		}
		for _, param := range method.Params {
			if paramOf[param.Symbol] == method && c.blames(param) {
				c.log.Add(param.Span, "the parameter `"+c.log.Text(param.Span)+"` is named twice", "give each parameter a name of its own")
			}
			paramOf[param.Symbol], c.assigned[param.Symbol] = method, true
		}
	}
}

func (c *nameChecker) uses() {
	gauges := make([]string, len(c.file.Symbols)) // by Symbol: the keyword that it differs from only in case
	for symbol, name := range c.file.Symbols {
		for gauge := syntax.Distance; gauge <= syntax.Column; gauge++ {
			if strings.EqualFold(name, gauge.String()) {
				gauges[symbol] = gauge.String()
			}
		}
	}
	var nearGauges []*syntax.Name
	visit := func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			c.assigned[node.Target.Symbol] = true
		case *syntax.Call:
			c.call(node)
		case *syntax.Name:
			if gauges[node.Symbol] != "" {
				nearGauges = append(nearGauges, node)
			}
		}
		return true
	}
	syntax.InspectAll(c.file.Main, visit)
	for _, method := range c.file.Methods {
		syntax.InspectAll(method.Body, visit)
	}
	for _, name := range nearGauges {
		if !c.assigned[name.Symbol] && c.blames(*name) {
			c.log.Add(name.Span, "`"+c.log.Text(name.Span)+"` is never assigned", "did you mean `"+gauges[name.Symbol]+"`? Capitals matter")
		}
	}
}

func (c *nameChecker) call(call *syntax.Call) {
	method := c.methods[call.Method.Symbol]
	if method != nil && len(method.Params) == len(call.Args) || c.repeated[call.Method.Symbol] || !c.blames(call.Method) {
		return
	}
	name := c.log.Text(call.Method.Span)
	if method == nil {
		c.log.Add(call.Method.Span, "there is no method `"+name+"`", c.guessMethod(name))
		return
	}
	params := make([]string, min(len(method.Params), report.Most))
	for i := range params {
		params[i] = c.log.Text(method.Params[i].Span)
	}
	c.log.Add(call.Span, fmt.Sprintf("`%s` takes %s, not %d", name, report.Count(len(method.Params), "argument"), len(call.Args)),
		fmt.Sprintf("call it as `%s(%s)`; it is defined on line %d", name, report.Clip(strings.Join(params, ", ")), c.file.Source.Line(method.Start)))
}

func (c *nameChecker) guessMethod(name string) string {
	near := spell.Closest(name, func(yield func(string) bool) {
		for _, method := range c.file.Methods {
			if !yield(c.file.Symbols[method.Name.Symbol]) {
				return
			}
		}
	})
	if near != "" {
		return "did you mean `" + near + "`?"
	}
	define := "write the method, from `define " + name + "` to `end`"
	if advice := habit.Command(name); advice != "" {
		return strings.TrimSuffix(advice, "?") + "; or else " + define
	}
	return "RoboTalk has no built-in methods: " + define
}
