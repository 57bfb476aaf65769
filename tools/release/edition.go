package main

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// editionOverlay writes a file for the go command's -overlay, which puts the release's
// edition in the place of the built-in one. It returns the file's path.
func (r *release) editionOverlay() (string, error) {
	builtIn := filepath.Join(r.root, "assets", "edition")
	present, err := os.ReadDir(builtIn)
	if err != nil {
		return "", err
	}
	replaced := map[string]string{}
	for _, entry := range present {
		replaced[filepath.Join(builtIn, entry.Name())] = "" // which hides it
	}
	for _, file := range r.edition.Files {
		source := filepath.Join(r.scratch, "edition-"+file.Name)
		if err := os.WriteFile(source, file.Data, 0o600); err != nil {
			return "", err
		}
		replaced[filepath.Join(builtIn, file.Name)] = source
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replaced})
	if err != nil {
		return "", err
	}
	path := filepath.Join(r.scratch, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o600)
}
