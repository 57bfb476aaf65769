//go:build !js

package native

import (
	"bytes"
	"image"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	"image/png"

	_ "golang.org/x/image/webp" // for image.Decode

	"twenty48/internal/platform"
)

// DecodePicture keeps the contract of [platform.Decoder.Decode].
func DecodePicture(data []byte, maxSide int) (image.Image, error) {
	return platform.Decoder(decode).Decode(data, maxSide)
}

func decode(data []byte) (image.Image, error) {
	picture, _, err := image.Decode(bytes.NewReader(data))
	return picture, err
}

// EncodePNG returns a picture's file.
func EncodePNG(picture *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
