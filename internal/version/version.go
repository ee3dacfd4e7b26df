// Package version names this release.
package version

// Number is the same in the tool and in every arena that it links.
const Number = "0.1.0"

// Go is the oldest release of Go that can build this module.
const Go = "1.26"
