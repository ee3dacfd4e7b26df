package syntax

// Inspect calls visit for node and then, if that returned true, for all that is inside it, in source order.
// The only Names visited are reads of a variable: not the target of an Assign, nor the method of a Call.
func Inspect(node Node, visit func(Node) bool) {
	if visit(node) {
		Children(node, func(child Node) { Inspect(child, visit) })
	}
}

// InspectAll inspects each of nodes in turn.
func InspectAll[N Node](nodes []N, visit func(Node) bool) {
	for _, node := range nodes {
		Inspect(node, visit)
	}
}

// Children calls visit for each command, expression and condition directly inside node, in source order.
func Children(node Node, visit func(Node)) {
	switch node := node.(type) {
	case *Move:
		visit(node.Squares)
	case *Repeat:
		visit(node.Count)
		each(node.Body.Stmts, visit)
	case *While:
		visit(node.Cond)
		each(node.Body.Stmts, visit)
	case *If:
		for _, branch := range node.Branches {
			visit(branch.Cond)
			each(branch.Body.Stmts, visit)
		}
		if node.Else != nil {
			each(node.Else.Stmts, visit)
		}
	case *Return:
		if node.Value != nil {
			visit(node.Value)
		}
	case *Assign:
		visit(node.Value)
	case *Call:
		each(node.Args, visit)
	case *Signed:
		visit(node.Operand)
	case *Chain:
		visit(node.First)
		for _, link := range node.Rest {
			visit(link.Operand)
		}
	case *Paren:
		visit(node.Inner)
	case *Compare:
		visit(node.Left)
		visit(node.Right)
	case *Logic:
		each(node.Terms, visit)
	case *Not:
		visit(node.Operand)
	case *Group:
		visit(node.Inner)
	}
}

func each[N Node](nodes []N, visit func(Node)) {
	for _, node := range nodes {
		visit(node)
	}
}

// IsAction reports whether node is a command that ends the robot's turn.
func IsAction(node Node) bool {
	switch node.(type) {
	case *Move, *Turn, *Take, *Drop, *Zap:
		return true
	}
	return false
}
