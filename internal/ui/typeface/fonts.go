package typeface

import (
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"twenty48/assets"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// Load returns the typeface with its built-in fonts, which have the Latin letters.
func Load() (*Typeface, error) {
	t := &Typeface{glyphs: map[glyphKey]glyph{}, kerning: map[[2]glyph]float64{}, widths: map[line]float64{}}
	return t, t.UseFonts(nil)
}

// UseOwnFonts puts fonts before all others. Call it before [Typeface.UseFonts], which
// says how files are named.
func (t *Typeface) UseOwnFonts(files []ui.File) error {
	if len(files) == 0 {
		return nil
	}
	t.own = files
	return t.UseFonts(nil)
}

// IsFont reports whether a file can be used as a font.
func IsFont(data []byte) bool {
	_, err := sfnt.Parse(data)
	return err == nil
}

// UseFonts sets the fonts that are tried, in order, after those for Latin letters. The few
// characters of the languages' names come last, so that a language keeps its own shapes. A
// file whose name ends in "-medium.otf" or "-bold.otf" serves that weight, and any
// other serves both. After an error the fonts are as they were.
func (t *Typeface) UseFonts(files []ui.File) error {
	var medium, bold []*sfnt.Font
	for _, file := range slices.Concat(t.own, builtInFonts("fonts/latin-*"), files, builtInFonts("fonts/name-*")) {
		parsed, err := sfnt.Parse(file.Data)
		if err != nil {
			return problem.New("{0}: {1}", file.Name, err)
		}
		if !strings.HasSuffix(file.Name, "-bold.otf") {
			medium = append(medium, parsed)
		}
		if !strings.HasSuffix(file.Name, "-medium.otf") {
			bold = append(bold, parsed)
		}
	}
	t.medium, t.bold = medium, bold
	t.edition++
	clear(t.glyphs)
	clear(t.kerning)
	clear(t.widths)
	return nil
}

// Edition rises whenever the fonts change. Text that was drawn before must then be
// drawn again.
func (t *Typeface) Edition() int { return t.edition }

func builtInFonts(pattern string) (files []ui.File) {
	names, _ := fs.Glob(assets.Files(), pattern) // the pattern is valid
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Files(), name) // it is built in
		files = append(files, ui.File{Name: name, Data: data})
	}
	return files
}
