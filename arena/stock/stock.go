// Package stock lists the robots that every arena has.
package stock

import (
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/robots/dillard"
)

// Entries returns the stock robots of both games.
func Entries() []roster.Entry {
	return []roster.Entry{
		{Name: "dillard", Courier: dillard.New},
	}
}
