//go:build !js

package main

import (
	"fmt"
	"io/fs"
	"slices"
)

// joinScript makes one script of the page's sources. They share a scope that
// other scripts cannot see. The parts only declare things, so their order does
// not matter; main.js comes last and sets them going.
func joinScript(sources fs.FS) ([]byte, error) {
	parts, err := fs.Glob(sources, "page/*.js")
	if err != nil {
		return nil, err
	}
	script, err := join(sources, append(parts, "main.js"))
	return fmt.Appendf(nil, "\"use strict\";\n(() => {\n%s})();\n", script), err
}

// joinStyle makes one style sheet of the page's. page.css comes first, so that
// the others can overrule it.
func joinStyle(sources fs.FS) ([]byte, error) {
	const base = "page.css"
	sheets, err := fs.Glob(sources, "*.css")
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(sheets, func(name string) bool { return name == base })
	return join(sources, append([]string{base}, others...))
}

func join(sources fs.FS, names []string) ([]byte, error) {
	var joined []byte
	for _, name := range names {
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		joined = fmt.Appendf(joined, "\n/* --- %s --- */\n%s", name, source)
	}
	return joined, nil
}
