// Package wasm holds the page in which the game runs in a browser.
package wasm

import (
	"embed"
	"io/fs"
)

//go:embed index.html manifest.json *.css *.js page/*.js
var files embed.FS

// Files returns the page's sources, from which internal/build/site makes the site
// and the one file. index.html and manifest.json are templates. The page's script
// is page/*.js and main.js, and the worker's is worker.js; both also get Go's glue,
// parts.js, download.js and turns.js. service.js stands alone.
//
// The content security policy forbids style attributes, so the scripts set styles
// through classes or element.style.
func Files() fs.FS { return files }
