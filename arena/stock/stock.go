// Package stock lists the robots that every arena has.
package stock

import (
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/generated"
	"github.com/robotalk/robotalk/robots/ace"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/robots/strategist"
)

// Entries returns the stock robots of both games.
func Entries() []roster.Entry {
	entries := []roster.Entry{
		{Name: "ace", Courier: ace.New},
		{Name: "dillard", Courier: dillard.New},
		{Name: "strategist", Hunt: strategist.New},
	}
	for _, robot := range generated.Robots {
		entries = append(entries, roster.Entry{Name: robot.Name, Hunt: robot.New, File: robot.Name + ".rt", Source: robot.Source})
	}
	return entries
}
