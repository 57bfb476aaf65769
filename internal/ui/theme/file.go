package theme

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"image/color"
	"io"
	"maps"
	"slices"
	"strings"

	"twenty48/core"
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
		return f, problem.New("the theme has version {0}: {1}", head.Version, core.ErrNewerVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return f, explain(err, data)
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return f, problem.New("line {0}: there is more after the theme's end", lineAt(data, int64(len(data)-len(rest))))
	}
	return f, nil
}

// explain puts a JSON error in a theme author's terms.
func explain(err error, data []byte) error {
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return problem.New("the theme is empty or cut off")
	case errors.As(err, &syntax):
		return problem.New("line {0}: this is not a theme's JSON: {1}", lineAt(data, syntax.Offset), err)
	case errors.As(err, &wrongType):
		return problem.New("line {0}: {1} cannot be a JSON {2}", lineAt(data, wrongType.Offset), cmp.Or(wrongType.Field, "a theme"), wrongType.Value)
	}
	return problem.New("the theme has an {0}", strings.TrimPrefix(err.Error(), "json: "))
}

func lineAt(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
}

func (f *file) applyTo(t *Theme) error {
	t.Name = f.Name
	c := f.Colors
	if err := cmp.Or(
		setSolid(&t.inks[Page], "page", c.Page), setSolid(&t.inks[Board], "board", c.Board),
		setSolid(&t.inks[Cell], "cell", c.Cell), setSolid(&t.inks[Text], "text", c.Text),
		setSolid(&t.inks[SoftText], "soft_text", c.SoftText), setSolid(&t.inks[Chip], "chip", c.Chip),
		setSolid(&t.inks[Accent], "accent", c.Accent), setSolid(&t.inks[OnAccent], "on_accent", c.OnAccent),
	); err != nil {
		return problem.New("colors: {0}", err)
	}
	if c.OnAccent == "" {
		t.inks[OnAccent] = legibleOn(t.inks[Accent], t.inks[OnAccent], 4.5)
	}
	for _, value := range slices.Sorted(maps.Keys(f.Tiles)) {
		tile, err := core.ParseTile(value)
		if err != nil || tile == 0 || tile > lastTile {
			return problem.New("tiles: {0} is not a tile from 2 to {1}", problem.Quote(value, 20), lastTile)
		}
		if err := f.Tiles[value].applyTo(&t.tiles[tile]); err != nil {
			return problem.New("tile {0}: {1}", tile, err)
		}
	}
	return nil
}

func (f tileFile) applyTo(look *TileLook) error {
	err := cmp.Or(setSolid(&look.Color, "color", f.Color), set(&look.Text, "text", f.Text),
		set(&look.Rim, "rim", f.Rim), set(&look.Glow, "glow", f.Glow))
	if f.Text == "" {
		look.Text = legibleOn(look.Color, look.Text, 3)
	}
	return err
}

// legibleOn returns ink, or black or white if ink lacks the contrast.
func legibleOn(background, ink color.NRGBA, contrast float64) color.NRGBA {
	black, white := color.NRGBA{A: 0xff}, color.NRGBA{0xff, 0xff, 0xff, 0xff}
	switch {
	case Contrast(background, ink) >= contrast:
		return ink
	case Contrast(background, black) > Contrast(background, white):
		return black
	}
	return white
}

// set reads #rgb, #rrggbb, #rrggbbaa or "none". It leaves c alone for "".
func set(c *color.NRGBA, name, text string) error {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	switch {
	case text == "":
		return nil
	case strings.EqualFold(digits, "none"):
		digits = "00000000"
	case len(digits) == 3:
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2], 'f', 'f'})
	case len(digits) == 6:
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) != 4 {
		return problem.New("{0}: {1} is not a colour such as #f2b179", name, problem.Quote(text, 20))
	}
	*c = color.NRGBA{channels[0], channels[1], channels[2], channels[3]}
	return nil
}

// setSolid is set for the colours that the game cannot do without.
func setSolid(c *color.NRGBA, name, text string) error {
	if err := set(c, name, text); err != nil {
		return err
	}
	if text != "" && c.A != 0xff {
		return problem.New("{0}: {1} is see-through; only a tile's text, rim and glow may be", name, problem.Quote(text, 20))
	}
	return nil
}
