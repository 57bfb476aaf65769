// Phoneicons draws the icons of the Android and iOS apps. Run it in the module's
// root when the game's icon has changed.
package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"

	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

func main() {
	if err := run(); err != nil {
		log.Fatal("phoneicons: ", err)
	}
}

func run() error {
	face, err := typeface.Load()
	if err != nil {
		return err
	}
	for path, icon := range icons(face) {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, icon); err != nil {
			return err
		}
		if err := os.WriteFile(path, encoded.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// icons returns the pictures by their paths.
func icons(face *typeface.Typeface) map[string]*image.RGBA {
	return map[string]*image.RGBA{
		"mobile/android/app/src/main/res/mipmap-xxxhdpi/tile.png":         adaptiveIcon(face),
		"mobile/ios/Twenty48/Assets.xcassets/AppIcon.appiconset/icon.png": render.MaskableAppIcon(face, 1024),
	}
}

// adaptiveIcon is a layer of 108 dp, of which Android shows the middle 72.
func adaptiveIcon(face *typeface.Typeface) *image.RGBA {
	const density = 4 // xxxhdpi
	const side, iconSide = 108 * density, 72 * density
	icon := render.MaskableAppIcon(face, iconSide)
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.NewUniform(icon.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(square, square.Rect.Inset((side-iconSide)/2), icon, image.Point{}, draw.Src)
	return square
}
