// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed fonts/*.otf themes
var files embed.FS

// Files returns the themes, and the fonts for Latin letters and for the languages' own names.
func Files() fs.FS { return files }
