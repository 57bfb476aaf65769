//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed learn fonts/cjk-*.otf
var onDemand embed.FS

// OnDemand returns the files that a browser fetches only when they are wanted: the
// folder learn, and the fonts for Chinese. Everywhere else they are built in.
func OnDemand() fs.FS { return onDemand }
