//go:build !js

package native

import (
	"bytes"

	"github.com/disintegration/imaging"

	"twenty48/internal/platform"
)

// ShrinkPhoto uses Go's decoders and encoders.
func (*Common) ShrinkPhoto(photo []byte) ([]byte, error) {
	return platform.Shrinker(shrink).Shrink(photo)
}

func shrink(photo []byte) ([]byte, error) {
	upright, err := imaging.Decode(bytes.NewReader(photo), imaging.AutoOrientation(true))
	if err != nil {
		return nil, err
	}
	side := min(upright.Bounds().Dx(), upright.Bounds().Dy(), platform.TileSide)
	square := imaging.Fill(upright, side, side, imaging.Center, imaging.Box)
	format := imaging.PNG
	if square.Opaque() {
		format = imaging.JPEG
	}
	var file bytes.Buffer
	err = imaging.Encode(&file, square, format, imaging.JPEGQuality(platform.TileQuality))
	return file.Bytes(), err
}
