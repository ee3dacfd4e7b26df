// Package starter holds the robots that init writes.
package starter

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/robotalk/robotalk"
	"github.com/robotalk/robotalk/codegen/link"
	"github.com/robotalk/robotalk/internal/version"
)

// RoboTalk is the text of a RoboTalk robot.
//
//go:embed robot.rt
var RoboTalk []byte

var (
	//go:embed robot/robot.go
	goRobot []byte
	//go:embed robot/robot_test.go
	goTest []byte
)

// sdk is the folder in which a Go robot has its own copy of the packages that it and its tests import.
const sdk = "robotalk-sdk"

const goMod = `module robot

go %[1]s

require %[2]s v%[3]s

// A copy of the robot API and the rules, for editors and go test. Matches always use those of the robotalk command.
replace %[2]s => ./%[4]s
`

// Go returns the files of a Go robot's module, by their paths with forward slashes. It needs nothing outside itself.
func Go() map[string][]byte {
	files := map[string][]byte{
		"robot.go":      goRobot,
		"robot_test.go": goTest,
		"go.mod":        fmt.Appendf(nil, goMod, version.Go, robotalk.Module, version.Number, sdk),
		sdk + "/go.mod": fmt.Appendf(nil, "module %s\n\ngo %s\n", robotalk.Module, version.Go),
	}
	for path, data := range link.Sources() {
		if strings.HasPrefix(path, "runtime/") || strings.HasPrefix(path, "arena/hunt/") {
			files[sdk+"/"+path] = data
		}
	}
	return files
}
