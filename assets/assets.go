// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed fonts/latin-*.otf themes/*.json lang/*.json
var files embed.FS

// Files returns the folders fonts, themes and lang.
func Files() fs.FS { return files }
