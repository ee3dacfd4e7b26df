package link

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/arena/roster"
)

const (
	arenaPath  = robotalk.Module + "/arena/"
	rosterPath = arenaPath + "roster"
)

// mainFile writes the main package of an arena: cmd/arena's, with the user's robots in its roster.
func mainFile(robots []*robot, given []string) ([]byte, error) {
	file := jen.NewFile("main")
	file.NoFormat = true // nobody reads it
	file.Var().Id("linked").Op("=").Index().Qual(rosterPath, "Entry").ValuesFunc(func(list *jen.Group) {
		for _, robot := range robots {
			file.ImportAlias(robot.importPath(), "robot"+string(robot.key))
			list.Line().Values(robot.fields())
		}
	})
	all := jen.Op("&").Qual(rosterPath, "Roster").Values(jen.Dict{
		jen.Id("Stock"):  jen.Qual(arenaPath+"stock", "Entries").Call(),
		jen.Id("Linked"): jen.Id("linked"),
		jen.Id("Given"): jen.Index().String().ValuesFunc(func(list *jen.Group) {
			for _, name := range given {
				list.Lit(name)
			}
		}),
	})
	file.Func().Id("main").Params().Block(
		jen.Qual(robotalk.Module+"/internal/startup", "Done").Call(),
		jen.Qual("os", "Exit").Call(jen.Qual(arenaPath+"cli", "Main").Call(jen.Qual(arenaPath+"command", "Root").Call(all))),
	)
	var code bytes.Buffer
	err := file.Render(&code)
	return code.Bytes(), err
}

// fields spells out the robot's roster.Entry.
func (r *robot) fields() jen.Dict {
	fields := jen.Dict{}
	for name, value := range map[string]string{
		"Name": r.Name, "Arg": r.Arg, "File": r.File, "Hash": r.Hash, "Fingerprint": r.Fingerprint, "Problem": r.Problem, "Crash": r.Crash,
	} {
		fields[jen.Id(name)] = jen.Lit(value)
	}
	if len(r.Diagnostics) > 0 {
		elements := strings.TrimPrefix(fmt.Sprintf("%#v", r.Diagnostics), "diag.List")
		fields[jen.Id("Diagnostics")] = jen.Qual(robotalk.Module+"/internal/diag", "List").Op(elements)
	}
	if r.Problem != "" {
		return fields
	}
	constructor := "Hunt"
	if r.game == roster.Courier {
		constructor = "Courier"
	}
	fields[jen.Id(constructor)] = jen.Qual(r.importPath(), "New")
	if r.kind == roster.Go {
		fields[jen.Id("UserGo")] = jen.True()
	} else {
		fields[jen.Id("Source")] = jen.Qual(r.importPath(), "Source")
	}
	return fields
}
