//go:build !js

package native

import (
	"bytes"
	"image"
	"image/jpeg"
	"runtime/debug"

	"twenty48/internal/platform"
	"twenty48/internal/ui"
)

// ShrinkPhoto makes a tile's picture from a photo.
func ShrinkPhoto(photo []byte) ([]byte, error) { return ScalePhoto(photo, platform.TileFit()) }

// ScalePhoto keeps the contract of [platform.Shrinker.Shrink], with Go's decoders and encoders.
func ScalePhoto(photo []byte, fit ui.Fit) ([]byte, error) {
	// Left to itself, the collector would let the next photo's pixels pile up on these.
	defer debug.FreeOSMemory()
	run := func(file []byte, header platform.PictureHeader) ([]byte, error) { return shrink(file, header, fit) }
	return platform.Shrinker{Run: run, FileCopies: 1}.Shrink(photo)
}

func shrink(file []byte, header platform.PictureHeader, fit ui.Fit) ([]byte, error) {
	photo, err := decode(file)
	if err != nil {
		return nil, err
	}
	part := photo.Bounds()
	if side := min(part.Dx(), part.Dy()); fit.Square {
		corner := part.Min.Add(part.Size().Sub(image.Pt(side, side)).Div(2))
		part = image.Rectangle{corner, corner.Add(image.Pt(side, side))}
	}
	tile := upright(photo, part, header, min(1, float64(fit.Side)/float64(max(part.Dx(), part.Dy()))))
	if !tile.Opaque() {
		return EncodePNG(tile)
	}
	var small bytes.Buffer
	err = jpeg.Encode(&small, tile, &jpeg.Options{Quality: platform.TileQuality})
	return small.Bytes(), err
}
