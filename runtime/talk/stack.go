package talk

import (
	"reflect"

	"github.com/robotalk/robotalk/runtime"
)

// Machine is where a generated robot stands. It is the first field of the robot's struct.
type Machine struct {
	Budget
	PC     int32 // the point at which to go on
	Depth  int32 // how many calls are in progress
	Result int32 // of the call that has just returned
}

// Elsewhere is no action: it is how one part of a long robot hands over to the part that holds PC.
const Elsewhere runtime.Kind = 255

// Layout says where in a generated robot's struct the debugger finds everything, so that a match need not keep track.
type Layout struct {
	Methods []Method // the main program first
	Points  []Point  // by PC
}

// Point is just after an action or a call.
type Point struct{ Method, Line int32 }

// Method is a method that can be in progress between turns.
type Method struct {
	Name      string
	Frame     int  // the robot's field for its innermost call, whose own first field is the PC to return to
	Recursive bool // if so, the next field is a slice of the outer calls
	Variables []Variable
}

// Variable is a name that may belong to a call.
type Variable struct {
	Name    string
	Field   int  // in the frame: its value or, if it has a Slot, what the slot held before the call; 0 for neither
	Slot    int  // the robot's field that holds the topmost variable of this name; 0 if it is private
	IfFresh bool // it belongs to the call only if no caller had it, which is all that its Field holds
}

// Stack implements runtime.Inspector for a generated robot.
func Stack[R any](robot *R, machine Machine, layout Layout, limit int) (frames []runtime.Frame, depth int) {
	walk := stackWalk{robot: reflect.ValueOf(robot).Elem(), uncovered: map[int]reflect.Value{}, passed: map[int]int{}}
	point := layout.Points[machine.PC]
	walkAll := int(machine.Depth) >= limit && layout.coversMain()
	for point.Method != 0 {
		shown := len(frames) < limit-1
		if !shown && !walkAll {
			point = Point{Line: walk.outermostLine(layout, point)}
			break
		}
		method := &layout.Methods[point.Method]
		frame := walk.nextFrame(method)
		if variables := walk.variables(method, frame); shown {
			frames = append(frames, runtime.Frame{Method: method.Name, Line: int(point.Line), Variables: variables})
		}
		point = layout.Points[frame.Field(0).Int()]
	}
	main := &layout.Methods[0]
	outermost := runtime.Frame{Line: int(point.Line), Variables: walk.variables(main, walk.nextFrame(main))}
	return append(frames, outermost), int(machine.Depth) + 1
}

// coversMain reports whether a parameter can hide one of the main program's variables.
func (l Layout) coversMain() bool {
	mains := map[int]bool{}
	for number, method := range l.Methods {
		for _, v := range method.Variables {
			if number == 0 {
				mains[v.Slot] = v.Slot != 0
			} else if mains[v.Slot] && v.Field != 0 && !v.IfFresh {
				return true
			}
		}
	}
	return false
}

// stackWalk goes through the calls in progress, innermost first.
type stackWalk struct {
	robot     reflect.Value
	uncovered map[int]reflect.Value // what each slot will hold once the calls passed so far have returned
	passed    map[int]int           // how many calls of each recursive method
}

func (w stackWalk) nextFrame(method *Method) reflect.Value {
	if method.Recursive {
		if w.passed[method.Frame]++; w.passed[method.Frame] > 1 {
			outer := w.robot.Field(method.Frame + 1)
			return outer.Index(outer.Len() + 1 - w.passed[method.Frame])
		}
	}
	return w.robot.Field(method.Frame)
}

// outermostLine finds the main program's line, leaping from each method's outermost call to its caller.
func (w stackWalk) outermostLine(layout Layout, point Point) int32 {
	for point.Method != 0 {
		method := &layout.Methods[point.Method]
		frame := w.robot.Field(method.Frame)
		if method.Recursive && w.robot.Field(method.Frame+1).Len() > 1 {
			frame = w.robot.Field(method.Frame + 1).Index(1)
		}
		point = layout.Points[frame.Field(0).Int()]
	}
	return point.Line
}

func (w stackWalk) variables(method *Method, frame reflect.Value) []runtime.Variable {
	variables := make([]runtime.Variable, 0, len(method.Variables))
	for _, v := range method.Variables {
		value := frame.Field(v.Field)
		if v.Slot != 0 {
			outer, covered := value, false
			if v.IfFresh && outer.Bool() {
				continue
			}
			if value, covered = w.uncovered[v.Slot]; !covered {
				value = w.robot.Field(v.Slot)
			}
			if v.Field == 0 || v.IfFresh {
				outer = reflect.Zero(value.Type())
			}
			w.uncovered[v.Slot] = outer
		}
		if value.Kind() == reflect.Struct { // a Dynamic
			value = value.Field(0)
		}
		variables = append(variables, runtime.Variable{Name: v.Name, Value: int32(value.Int())})
	}
	return variables
}
