//go:build !js

// Package ownedition reads the edition that the site and the packages are built with.
package ownedition

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"twenty48/internal/edition"
	"twenty48/internal/platform/native"
	"twenty48/internal/ui/theme"
)

// Edition is an edition with its files.
type Edition struct {
	edition.Edition
	edition.Folder
}

// Read reads the folder that the variable EDITION names, or else the built-in one. A
// relative path starts at root. Unlike the game, a build refuses an edition with a fault.
func Read(root string) (*Edition, error) {
	dir := os.Getenv("EDITION")
	if dir != "" && !filepath.IsAbs(dir) {
		dir = filepath.Join(root, dir)
	}
	folder, err := edition.Read(dir)
	if err != nil {
		return nil, err
	}
	parsed, err := edition.Parse(folder.Files, edition.Pictures{Decode: native.DecodePicture, Scale: native.ScalePhoto})
	if err != nil {
		return nil, fmt.Errorf("the edition has faults:\n%w", err)
	}
	return &Edition{parsed, folder}, nil
}

// Look returns the theme that a new player sees on a light system.
func (e *Edition) Look() *theme.Theme {
	return cmp.Or(e.Theme, theme.BuiltIn(e.Defaults.Looks.Theme), theme.BuiltIn("light")).With(&e.Decor)
}
