package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk/frontend/scope"
)

func frameType(frame string) string { return frame + "Frame" }

// declareState declares the robot's struct and the frames in it. It returns the talk.Layout that describes them.
func (g *generator) declareState(file *jen.File, m *machine) jen.Code {
	fields := append([]jen.Code{jen.Qual(talkPath, "Machine")}, g.slotFields()...)
	slotField := map[*scope.Slot]int{}
	for i, slot := range g.program.Slots {
		slotField[slot] = 1 + i
	}
	file.Comment("robot holds the variables that methods share, and a frame for each method that can act.")
	declaration := file.Type().Id("robot")
	var methods, points []jen.Code
	for _, routine := range m.routines {
		frame := g.method[routine.method]
		variables := g.declareFrame(file, routine, slotField)
		methods = append(methods, jen.Values(
			field("Name", routine.method.Name), field("Frame", len(fields)), field("Recursive", routine.method.Recursive),
			jen.Id("Variables").Op(":").Add(table("Variable", variables))))
		if fields = append(fields, jen.Id(frame).Id(frameType(frame))); routine.method.Recursive {
			fields = append(fields, jen.Id(outerFramesField(frame)).Index().Id(frameType(frame)))
		}
	}
	for _, method := range g.program.Methods {
		if g.facts[method].memo {
			fields = append(fields, jen.Id(memoField(g.method[method])).Qual(talkPath, "Memo"))
		}
	}
	declaration.Struct(fields...)
	file.Line()
	for _, point := range m.points {
		points = append(points, jen.Values(field("Method", point.routine), field("Line", point.line)))
	}
	return jen.Qual(talkPath, "Layout").Custom(oneALine,
		jen.Id("Methods").Op(":").Add(table("Method", methods)), jen.Id("Points").Op(":").Add(table("Point", points)))
}

// declareFrame declares what one call of a flat method keeps. It returns a talk.Variable for each name that may be its.
func (g *generator) declareFrame(file *jen.File, routine *routine, slotField map[*scope.Slot]int) (variables []jen.Code) {
	fields := []jen.Code{jen.Id("_back").Int32()}
	for _, v := range routine.method.Variables {
		index := 0
		if v.Slot == nil || savesSlot(v) {
			index, fields = len(fields), append(fields, jen.Id(g.variable[v]).Add(ownType(v)))
		}
		if v.Binding != scope.Inherited {
			variables = append(variables, jen.Values(
				field("Name", v.Name), field("Field", index), field("Slot", slotField[v.Slot]), field("IfFresh", v.Binding == scope.Undecided)))
		}
	}
	for number := range routine.temporaries {
		fields = append(fields, jen.Id(temporaryField(number+1)).Int32())
	}
	file.Line().Type().Id(frameType(g.method[routine.method])).Struct(fields...)
	return variables
}

func (g *generator) declareStack(file *jen.File, layout jen.Code) {
	file.Comment("Stack shows the debugger the calls in progress.")
	robotMethod(file, "Stack").Params(jen.Id("limit").Int()).Params(jen.Index().Qual(runtimePath, "Frame"), jen.Int()).Block(
		jen.Return(jen.Qual(talkPath, "Stack").Call(robot(), robot().Dot("Machine"), jen.Id("layout"), jen.Id("limit"))),
	).Line()
	file.Var().Id("layout").Op("=").Add(layout).Line()
}

var oneALine = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

func table(element string, rows []jen.Code) jen.Code {
	return jen.Index().Qual(talkPath, element).Custom(oneALine, rows...)
}

// field is a field of a literal, left out if it is zero.
func field[T int | string | bool](name string, value T) jen.Code {
	if value == *new(T) {
		return jen.Null()
	}
	return jen.Id(name).Op(":").Lit(value)
}
