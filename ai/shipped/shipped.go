// Package shipped holds the model that comes with the game. It is a package of
// its own so that only programs that want the model carry its megabytes.
package shipped

import (
	_ "embed" // for the model
)

//go:embed twenty48.model
var file string

// File returns a copy of the model's file, for [twenty48/ai.LoadModel].
func File() []byte { return []byte(file) }
