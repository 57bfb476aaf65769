//go:build !js

package platform

import (
	"bytes"
	"image"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	"image/png"

	_ "golang.org/x/image/webp" // for image.Decode
)

// SavePicture is [Host.SaveFile] for a picture, as PNG. Leave the picture as it
// is until done is called.
func (h *Host) SavePicture(title, name string, picture *image.RGBA, done func(where string, err error)) {
	answer(h, done, func() (string, error) {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture); err != nil {
			return "", err
		}
		return h.save(title, name, encoded.Bytes())
	})
}

func decodePicture(data []byte) (image.Image, error) {
	picture, _, err := image.Decode(bytes.NewReader(data))
	return picture, err
}
