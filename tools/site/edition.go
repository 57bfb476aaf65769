package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"twenty48/internal/build/ownedition"
	"twenty48/internal/edition"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

const editionFolder = "edition"

// editionConfig is what wasm/page/edition.js and dress.js are told. They read the edition
// itself from its files, which an owner may replace in a built site.
type editionConfig struct {
	Files    [][]string            `json:"files"`
	Plain    string                `json:"plain"`
	Themes   map[string]pageColors `json:"themes"`
	Manifest json.RawMessage       `json:"manifest,omitempty"`
	Built    string                `json:"built,omitempty"` // a hash of the files, for writeEdition
}

// pageColors are those of the loading page.
type pageColors struct {
	Page  string `json:"page"`
	Board string `json:"board"`
	Cell  string `json:"cell"`
	Text  string `json:"text"`
}

func newEditionConfig() editionConfig {
	c := editionConfig{Files: edition.FileNames(), Plain: edition.PlainSettings, Themes: map[string]pageColors{}}
	for _, name := range theme.Names() {
		if t := theme.BuiltIn(name); t != nil {
			c.Themes[name] = colorsOf(t)
		}
	}
	return c
}

func colorsOf(t *theme.Theme) pageColors {
	css := func(ink theme.Ink) string {
		c := t.Color(ink)
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return pageColors{css(theme.Page), css(theme.Board), css(theme.Cell), css(theme.Text)}
}

// editionFiles returns what the site's edition folder holds.
func editionFiles(own *ownedition.Edition) []ui.File {
	files := slices.Clone(own.Files)
	if len(files) > 1 && (edition.Folder{Files: files[:1]}).IsPlain() {
		files[0].Data = []byte("{ \"version\": 1 }\n") // or the page would look for no other file
	}
	return files
}

func editionHash(files []ui.File) string {
	var all []byte
	for _, file := range files {
		all = append(all, file.Name+integrity(file.Data)...)
	}
	return shortHash(all)
}

// writeEdition replaces the edition that an earlier build has written into a site. One
// that was changed there may be its owner's only copy, so it stays.
func writeEdition(siteDir string, own *ownedition.Edition) error {
	dir, files := filepath.Join(siteDir, editionFolder), editionFiles(own)
	earlier, _ := edition.Read(dir)                              // there may be none
	page, _ := os.ReadFile(filepath.Join(siteDir, "index.html")) // likewise
	switch hash := editionHash(earlier.Files); {
	case hash == editionHash(files):
		return nil
	case len(earlier.Files) == 0 || bytes.Contains(page, []byte(hash)):
	case own.IsPlain():
		fmt.Fprintf(os.Stderr, "site: %s has been edited, and stays as it is\n", dir)
		return nil
	default:
		return fmt.Errorf("%s has been edited: move it away first", dir)
	}
	err := os.MkdirAll(dir, 0o755)
	for _, file := range earlier.Files {
		err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name)))
	}
	for _, file := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o644))
	}
	return err
}
