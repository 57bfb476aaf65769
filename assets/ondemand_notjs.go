//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed learn lang/*.json fonts/*/*.otf
var onDemand embed.FS

// OnDemand returns the files that a browser fetches only when they are wanted: the
// folder learn, and the languages with their fonts. Everywhere else they are built in.
func OnDemand() fs.FS { return onDemand }
