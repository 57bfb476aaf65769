package theme

import (
	"image"
	"image/color"
)

// Decor is what an edition adds to a theme. Its zero fields change nothing.
type Decor struct {
	Pictures   [LastTile + 1]image.Image
	Names      [LastTile + 1]string
	Background image.Image
	Corner     *float64 // as [Theme.Corner]
}

// Background is a picture that covers the page.
type Background struct {
	Picture image.Image // or nil
	// Opacity is as high as the text on the page allows.
	Opacity float64
}

// With returns a copy of the theme with a decor.
func (t *Theme) With(decor *Decor) *Theme {
	decorated := *t
	for tile, picture := range decor.Pictures {
		look := &decorated.tiles[tile]
		look.Name = decor.Names[tile]
		if picture != nil {
			look.Picture = picture
		}
	}
	if decor.Corner != nil {
		decorated.Corner = *decor.Corner
	}
	if decor.Background != nil {
		decorated.setBackground(decor.Background)
	}
	return &decorated
}

// setBackground fades a picture into the page until the text can be read all over it,
// and then strengthens the weaker inks to suit.
func (t *Theme) setBackground(picture image.Image) {
	const steps = 20
	page, text := t.inks[Page], t.inks[Text]
	worst := nearestToText(picture, page, t.IsDark())
	isLegible := func(ground color.NRGBA) bool {
		return Contrast(ground, text) >= textContrast && luminance(ground) < luminance(text) == t.IsDark()
	}
	step := steps
	for step > 0 && !isLegible(mix(page, worst, float64(step)/steps)) {
		step--
	}
	t.Background = Background{picture, float64(step) / steps}
	for _, ink := range []Ink{SoftText, Accent, Right, Wrong} {
		t.inks[ink] = movedUntilLegible(t.inks[ink], blackOrWhite(page), mix(page, worst, t.Background.Opacity))
	}
	t.inks[OnAccent] = legibleOn(t.inks[Accent], t.inks[OnAccent], textContrast)
}

// nearestToText returns the lightest colour of a picture on a dark page, and the darkest
// on a light one. It looks at a grid of samples.
func nearestToText(picture image.Image, page color.NRGBA, isDark bool) color.NRGBA {
	const samples = 64
	bounds, worst := picture.Bounds(), page
	for i := range samples * samples {
		at := bounds.Min.Add(image.Pt(i%samples*bounds.Dx()/samples, i/samples*bounds.Dy()/samples))
		pixel, _ := color.NRGBAModel.Convert(picture.At(at.X, at.Y)).(color.NRGBA)
		if seen := mix(page, pixel, float64(pixel.A)/0xff); luminance(seen) > luminance(worst) == isDark {
			worst = seen
		}
	}
	return worst
}
