//go:build !js

// Languages writes all that follows from the files in assets/lang: the fonts, the
// game's list of languages, and the phone apps' lists. Run it in the project's root:
//
//	make languages
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"twenty48/internal/ui/lang"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "languages:", err)
		os.Exit(1)
	}
}

func run() error {
	languages, err := readLanguages()
	if err != nil {
		return err
	}
	if err := cutFonts(languages); err != nil {
		return err
	}
	files, err := lists(languages)
	for path, content := range files {
		err = errors.Join(err, os.WriteFile(path, content, 0o644))
	}
	return err
}

// readLanguages returns English, and then the others in the order of their files' names.
func readLanguages() ([]*lang.Language, error) {
	paths, _ := filepath.Glob("assets/lang/*.json") // the pattern is valid
	if paths == nil {
		return nil, errors.New("there are no files in assets/lang; run this in the project's root")
	}
	languages := []*lang.Language{lang.English()}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		language, err := lang.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if len(language.Tags) == 0 || filepath.Base(path) != language.Tag()+".json" {
			return nil, fmt.Errorf("%s: the first of its tags must be the file's name", path)
		}
		languages = append(languages, language)
	}
	return languages, nil
}
