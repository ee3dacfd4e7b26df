// Package robotalk carries the sources that an arena is linked from, so that the installed tool needs no checkout.
//
// To write a robot, see package runtime. To play matches from Go, see package arena/hunt.
package robotalk

import "embed"

// Module is the path of this module.
const Module = "github.com/robotalk/robotalk"

// Sources is the part of this module that an arena binary is built from. Patterns cannot leave out the tests that
// lie beside the code, so link.Sources does. The patterns for internal leave out the packages whose names start with test.
//
//go:embed go.mod go.sum arena generated robots runtime internal/[^t]* internal/text
var Sources embed.FS
