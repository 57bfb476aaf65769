//go:build !js

package main

import (
	"fmt"
	"io/fs"
)

// joinScript makes one script of the page's sources. They share a scope that
// other scripts cannot see. The parts only declare things, so their order does
// not matter; main.js comes last and sets them going.
func joinScript(sources fs.FS) ([]byte, error) {
	parts, err := fs.Glob(sources, "page/*.js")
	if err != nil {
		return nil, err
	}
	script := []byte("\"use strict\";\n(() => {\n")
	for _, name := range append(parts, "main.js") {
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		script = fmt.Appendf(script, "\n// --- %s ---\n%s", name, source)
	}
	return append(script, "})();\n"...), nil
}
