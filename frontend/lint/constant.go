package lint

import "github.com/robotalk/robotalk/frontend/syntax"

// constant returns the value of a number, with any signs and parentheses.
func constant(expr syntax.Expr) (int64, bool) {
	switch expr := expr.(type) {
	case *syntax.Number:
		return int64(expr.Value), true
	case *syntax.Paren:
		return constant(expr.Inner)
	case *syntax.Signed:
		value, ok := constant(expr.Operand)
		if expr.Sign == syntax.Minus {
			value = -value
		}
		return value, ok
	}
	return 0, false
}

func alwaysHolds(cond syntax.Cond) bool {
	switch cond := cond.(type) {
	case *syntax.Group:
		return alwaysHolds(cond.Inner)
	case *syntax.Compare:
		left, leftKnown := constant(cond.Left)
		right, rightKnown := constant(cond.Right)
		return leftKnown && rightKnown && holds(cond.Operator, left-right)
	}
	return false
}

// holds reports whether a comparison is true, given its left side minus its right.
func holds(operator syntax.Operator, difference int64) bool {
	switch operator {
	case syntax.Less:
		return difference < 0
	case syntax.LessOrEqual:
		return difference <= 0
	case syntax.Equal:
		return difference == 0
	case syntax.NotEqual:
		return difference != 0
	case syntax.GreaterOrEqual:
		return difference >= 0
	default:
		return difference > 0
	}
}
