package syntax

import "github.com/robotalk/robotalk/internal/diag"

// kind is a sort of token.
type kind uint8

const (
	tEOF kind = iota
	tEOL
	tFailed // stands in for the next token after an error, so that every rule in progress returns

	tComment
	tLongComment // it holds a line break
	tOpenComment // it is never closed

	tStray     // a character that RoboTalk does not use, or quoted text
	tBadNumber // too large, or with a fraction
	tNumber
	tName

	tOpenParen
	tCloseParen
	tOpenBrace
	tCloseBrace
	tComma
	tSign       // + -
	tProduct    // * / %
	tComparison // all but "="
	tEquals

	tMove // the first keyword
	tTurn
	tTake
	tDrop
	tZap
	tRepeat
	tWhile
	tIf
	tElse
	tReturn
	tDefine
	tEnd
	tAnd
	tOr
	tNot
	tSense
	tFacing
	tGauge
	tDirection
	tThing
)

func (k kind) isKeyword() bool     { return k >= tMove }
func (k kind) isWord() bool        { return k == tName || k.isKeyword() }
func (k kind) startsCommand() bool { return k >= tMove && k <= tDefine && k != tElse }
func (k kind) endsLine() bool      { return k == tEOL || k == tEOF }
func (k kind) endsCommand() bool   { return k.endsLine() || k == tCloseBrace }
func (k kind) compares() bool      { return k == tComparison || k == tEquals }

// dangles reports whether a line cannot end with k, because more must follow.
func (k kind) dangles() bool {
	return k >= tComma && k <= tEquals || k >= tAnd && k <= tNot || k == tOpenParen || k == tIf || k == tWhile || k == tDefine
}

// meaning is a token apart from its place.
type meaning struct {
	kind  kind
	value int32 // the number, Symbol, Operator, Sense, GaugeKind, Direction or Thing
}

type token struct {
	diag.Span
	meaning
}

var keywords = map[string]meaning{
	"move": {kind: tMove}, "turn": {kind: tTurn}, "take": {kind: tTake}, "drop": {kind: tDrop}, "zap": {kind: tZap},
	"repeat": {kind: tRepeat}, "while": {kind: tWhile}, "if": {kind: tIf}, "else": {kind: tElse},
	"return": {kind: tReturn}, "define": {kind: tDefine}, "end": {kind: tEnd},
	"and": {tAnd, int32(And)}, "or": {tOr, int32(Or)}, "not": {kind: tNot},
	"seeing": {tSense, int32(Seeing)}, "smelling": {tSense, int32(Smelling)}, "facing": {kind: tFacing},
	"distance": {tGauge, int32(Distance)}, "row": {tGauge, int32(Row)}, "column": {tGauge, int32(Column)},
	"north": {tDirection, int32(North)}, "east": {tDirection, int32(East)},
	"south": {tDirection, int32(South)}, "west": {tDirection, int32(West)},
	"left": {tDirection, int32(Left)}, "right": {tDirection, int32(Right)}, "around": {tDirection, int32(Around)},
	"WALL": {tThing, int32(Wall)}, "ENEMY": {tThing, int32(Enemy)}, "FUEL": {tThing, int32(Fuel)},
	"ARMOR": {tThing, int32(Armor)}, "ZAP_GUN": {tThing, int32(ZapGun)},
}
