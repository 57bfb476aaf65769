// Package wasm holds the page in which the game runs in a browser.
package wasm

import (
	"embed"
	"io/fs"
)

//go:embed index.html *.css main.js page/*.js worker.js
var files embed.FS

// Files returns the page's files. index.html is a template, which the site's
// builder fills in; it also joins page/*.js and main.js into page.js, and puts
// Go's glue before worker.js.
func Files() fs.FS { return files }
