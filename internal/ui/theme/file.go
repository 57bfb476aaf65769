package theme

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"image/color"
	"maps"
	"slices"
	"strings"

	"twenty48/core"
	"twenty48/internal/jsonfile"
	"twenty48/internal/problem"
)

// file is a theme as it is written. Whatever it leaves out comes from its base.
type file struct {
	Version int                 `json:"version"`
	Name    string              `json:"name,omitempty"`
	Base    string              `json:"base,omitempty"`
	Colors  colors              `json:"colors,omitzero"`
	Tiles   map[string]tileFile `json:"tiles,omitempty"` // by the tile's value
}

type colors struct {
	Page     string `json:"page,omitempty"`
	Board    string `json:"board,omitempty"`
	Cell     string `json:"cell,omitempty"`
	Text     string `json:"text,omitempty"`
	SoftText string `json:"soft_text,omitempty"`
	Chip     string `json:"chip,omitempty"`
	Accent   string `json:"accent,omitempty"`
	OnAccent string `json:"on_accent,omitempty"`
	Right    string `json:"right,omitempty"`
	Wrong    string `json:"wrong,omitempty"`
}

type tileFile struct {
	Color   string `json:"color,omitempty"`
	Text    string `json:"text,omitempty"`
	Rim     string `json:"rim,omitempty"`
	Glow    string `json:"glow,omitempty"`
	Picture string `json:"picture,omitempty"` // a data: URL, or a file beside the theme's
}

const fileVersion = 1

func decode(data []byte) (f file, err error) {
	// A newer file may have names that this version would refuse, so its version comes first.
	var head struct{ Version float64 }
	if json.Unmarshal(data, &head) == nil && head.Version > fileVersion {
		return f, jsonfile.At("version", problem.New("the theme has version {0}: {1}", head.Version, core.ErrNewerVersion))
	}
	err = jsonfile.DecodeStrictly(data, &f)
	return f, err
}

func (f *file) applyTo(t *Theme) error {
	t.Name = f.Name
	c := f.Colors
	if err := cmp.Or(
		setSolid(&t.inks[Page], "page", c.Page), setSolid(&t.inks[Board], "board", c.Board),
		setSolid(&t.inks[Cell], "cell", c.Cell), setSolid(&t.inks[Text], "text", c.Text),
		setSolid(&t.inks[SoftText], "soft_text", c.SoftText), setSolid(&t.inks[Chip], "chip", c.Chip),
		setSolid(&t.inks[Accent], "accent", c.Accent), setSolid(&t.inks[OnAccent], "on_accent", c.OnAccent),
		setSolid(&t.inks[Right], "right", c.Right), setSolid(&t.inks[Wrong], "wrong", c.Wrong),
	); err != nil {
		return jsonfile.At("colors", problem.New("colors: {0}", err))
	}
	asked := t.inks
	t.makeLegible()
	for ink, written := range map[Ink]string{
		Text: c.Text, SoftText: c.SoftText, Chip: c.Chip, Accent: c.Accent, OnAccent: c.OnAccent, Right: c.Right, Wrong: c.Wrong,
	} {
		t.Corrected = t.Corrected || written != "" && t.inks[ink] != asked[ink]
	}
	for _, value := range slices.Sorted(maps.Keys(f.Tiles)) {
		tile, err := ParseTile(value)
		if err != nil {
			return inTile(value, problem.New("{0}: {1}", "tiles", err))
		}
		if err := f.Tiles[value].applyTo(&t.tiles[tile]); err != nil {
			return inTile(value, problem.New("tile {0}: {1}", tile, err))
		}
	}
	return nil
}

// ParseTile reads the value of a tile that has a look of its own.
func ParseTile(value string) (core.Tile, error) {
	tile, err := core.ParseTile(value)
	if err != nil || tile == 0 || tile > LastTile {
		return 0, problem.New("{0} is not a tile from 2 to {1}", problem.Quote(value, 20), LastTile)
	}
	return tile, nil
}

// inTile notes that a fault lies in a tile's entry.
func inTile(value string, fault error) error { return jsonfile.At("tiles", jsonfile.At(value, fault)) }

func (f tileFile) applyTo(look *TileLook) error {
	err := cmp.Or(setSolid(&look.Color, "color", f.Color), setColor(&look.Text, "text", f.Text),
		setColor(&look.Rim, "rim", f.Rim), setColor(&look.Glow, "glow", f.Glow))
	if f.Text == "" {
		look.Text = legibleOn(look.Color, look.Text, numeralContrast)
	}
	look.Light = look.innerLight()
	return err
}

// setColor reads #rgb, #rrggbb, #rrggbbaa or "none". It leaves c alone for "".
func setColor(c *color.NRGBA, name, text string) error {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	switch {
	case text == "":
		return nil
	case strings.EqualFold(digits, noColor):
		digits = "00000000"
	case len(digits) == 3:
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2], 'f', 'f'})
	case len(digits) == 6:
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) != 4 {
		return jsonfile.At(name, problem.New("{0}: {1} is not a colour such as #f2b179", name, problem.Quote(text, 20)))
	}
	*c = color.NRGBA{channels[0], channels[1], channels[2], channels[3]}
	return nil
}

// setSolid is like setColor, but refuses a colour that can be seen through.
func setSolid(c *color.NRGBA, name, text string) error {
	if err := setColor(c, name, text); err != nil {
		return err
	}
	if text != "" && c.A != 0xff {
		return jsonfile.At(name, problem.New("{0}: {1} is see-through; only a tile's text, rim and glow may be", name, problem.Quote(text, 20)))
	}
	return nil
}
