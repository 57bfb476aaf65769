//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed edition
var edition embed.FS

// Edition returns the folder of the edition that is played unless another is named.
func Edition() fs.FS {
	folder, _ := fs.Sub(edition, "edition") // the path is valid
	return folder
}
