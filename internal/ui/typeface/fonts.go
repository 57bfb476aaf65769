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

// UseFonts sets the fonts that are tried, in order, after the built-in ones. A
// file whose name ends in "-medium.otf" or "-bold.otf" serves that weight, and any
// other serves both. After an error the fonts are as they were.
func (t *Typeface) UseFonts(files []ui.File) error {
	builtIn, err := builtInFonts()
	if err != nil {
		return err
	}
	var medium, bold []*sfnt.Font
	for _, file := range slices.Concat(builtIn, files) {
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

func builtInFonts() ([]ui.File, error) {
	var files []ui.File
	for _, name := range []string{"fonts/latin-medium.otf", "fonts/latin-bold.otf"} {
		data, err := fs.ReadFile(assets.Files(), name)
		if err != nil {
			return nil, err
		}
		files = append(files, ui.File{Name: name, Data: data})
	}
	return files, nil
}
