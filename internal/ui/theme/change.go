package theme

import (
	"encoding/hex"
	"image/color"
	"maps"

	"twenty48/core"
)

// The changes that a player makes to an own theme.

const noColor = "none"

// Name returns the theme's name, or "".
func (o Own) Name() string { return o.file.Name }

// WithName renames the theme.
func (o Own) WithName(name string) Own {
	o.file.Name = name
	return o
}

// WithPage gives the theme a page, and a board, buttons and text that suit it.
func (o Own) WithPage(page color.NRGBA) Own {
	shade := func(share float64) string { return hexOf(mix(page, blackOrWhite(page), share)) }
	o.file.Base = ""
	o.file.Colors = colors{Page: hexOf(page), Chip: shade(0.07), Cell: shade(0.18), Board: shade(0.27), Accent: o.file.Colors.Accent}
	if blackOrWhite(page).R > 0 { // on a dark page too, the board is darker than its cells
		o.file.Colors.Board = shade(0.12)
	}
	return o
}

// WithAccent gives the theme an accent.
func (o Own) WithAccent(accent color.NRGBA) Own {
	o.file.Colors.Accent, o.file.Colors.OnAccent = hexOf(accent), ""
	return o
}

// Picture returns a tile's picture.
func (o Own) Picture(tile core.Tile) Picture { return o.pictures[tile] }

// BareTiles returns the tiles that have no picture, the smallest first.
func (o Own) BareTiles() (tiles []core.Tile) {
	for tile := core.Tile(1); tile <= LastTile; tile++ {
		if o.pictures[tile].File == nil {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// WithPicture puts a picture on a tile, or takes one off. A tile without a picture
// always shows its numeral.
func (o Own) WithPicture(tile core.Tile, picture Picture) Own {
	hidden := o.HidesNumerals()
	o.pictures[tile] = picture
	return o.withNumeral(tile, !hidden || picture.File == nil)
}

// WithPicturesSwapped lets two tiles change pictures.
func (o Own) WithPicturesSwapped(a, b core.Tile) Own {
	hidden := o.HidesNumerals()
	o.pictures[a], o.pictures[b] = o.pictures[b], o.pictures[a]
	return o.withNumeral(a, true).withNumeral(b, true).WithNumerals(!hidden)
}

// HidesNumerals reports whether any picture is without its numeral.
func (o Own) HidesNumerals() bool {
	for tile, picture := range o.pictures {
		if picture.File != nil && o.file.Tiles[core.Tile(tile).String()].hidesNumeral() {
			return true
		}
	}
	return false
}

// WithNumerals shows or hides the numerals on all pictures.
func (o Own) WithNumerals(shown bool) Own {
	for tile, picture := range o.pictures {
		if picture.File != nil {
			o = o.withNumeral(core.Tile(tile), shown)
		}
	}
	return o
}

func (o Own) withNumeral(tile core.Tile, shown bool) Own {
	return o.withTile(tile, func(entry *tileFile) {
		switch {
		case !shown:
			entry.Text = noColor
		case entry.hidesNumeral():
			entry.Text = ""
		}
	})
}

func (f tileFile) hidesNumeral() bool {
	ink := color.NRGBA{A: 0xff}
	return setColor(&ink, "text", f.Text) == nil && ink.A == 0
}

// withTile changes a tile's entry in a copy of the map, which other copies of the theme share.
func (o Own) withTile(tile core.Tile, change func(*tileFile)) Own {
	tiles := map[string]tileFile{}
	maps.Copy(tiles, o.file.Tiles)
	entry := tiles[tile.String()]
	change(&entry)
	tiles[tile.String()] = entry
	o.file.Tiles = tiles
	return o
}

func hexOf(c color.NRGBA) string { return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B}) }
