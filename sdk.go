// Package robotalk carries the sources that an arena is linked from, so that the installed tool needs no checkout.
//
// To write a robot, see package runtime. To play matches from Go, see package arena/hunt.
package robotalk

import "embed"

// Module is the path of this module.
const Module = "github.com/robotalk/robotalk"

// Sources is the part of this module that an arena binary is built from.
//
//go:embed go.mod go.sum arena generated internal robots runtime
var Sources embed.FS
