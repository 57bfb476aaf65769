//go:build !js

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
)

// joinScript makes one script of Go's glue, the sources that the page and the worker
// share, and those that match the patterns. They have a scope that other scripts
// cannot see. All but the last only declare things, so their order does not matter.
func joinScript(sources fs.FS, glue []byte, patterns ...string) ([]byte, error) {
	script, err := join(sources, append([]string{"parts.js", "download.js", "turns.js"}, patterns...)...)
	return fmt.Appendf(nil, "\"use strict\";\n%s\n(() => {\n%s})();\n", glue, withoutComments(script)), err
}

// withoutComments empties the lines that are all comment, which are a quarter of
// the script's download. No text in our sources has a line that starts with "//".
func withoutComments(script []byte) []byte {
	return regexp.MustCompile(`(?m)^ *//.*`).ReplaceAll(script, nil)
}

// join strings together the files that match the patterns, each once. Lines end
// the same way whatever the checkout, as they do once a browser has parsed them.
func join(sources fs.FS, patterns ...string) ([]byte, error) {
	var joined []byte
	var taken []string
	for _, pattern := range patterns {
		names, err := fs.Glob(sources, pattern)
		if err != nil || names == nil {
			return nil, fmt.Errorf("no source matches %s", pattern)
		}
		for _, name := range names {
			if slices.Contains(taken, name) {
				continue
			}
			source, err := fs.ReadFile(sources, name)
			if err != nil {
				return nil, err
			}
			joined, taken = fmt.Appendf(joined, "\n/* --- %s --- */\n%s", name, source), append(taken, name)
		}
	}
	return bytes.ReplaceAll(joined, []byte("\r\n"), []byte("\n")), nil
}
