//go:build !js

package native

import (
	"bytes"
	"image"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	"image/png"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp" // for image.Decode

	"twenty48/internal/platform"
)

// DecodePicture keeps the contract of [platform.Decoder.Decode].
func DecodePicture(data []byte, maxSide int) (image.Image, error) {
	return platform.Decoder(decodeUpright).Decode(data, maxSide)
}

func decodeUpright(data []byte, header platform.PictureHeader) (image.Image, error) {
	picture, err := decode(data)
	if err != nil || header.EXIFEnd == 0 {
		return picture, err
	}
	return upright(picture, picture.Bounds(), header, 1), nil
}

func decode(data []byte) (image.Image, error) {
	picture, format, err := image.Decode(bytes.NewReader(data))
	if format == "webp" {
		switch lossy := picture.(type) {
		case *image.YCbCr:
			toFullRange(lossy)
		case *image.NYCbCrA:
			toFullRange(&lossy.YCbCr)
		}
	}
	return picture, err
}

// toFullRange stretches the samples of a lossy WebP picture. They have the range of
// video, where black is 16 and white 235, but package image reads them as JPEG's.
func toFullRange(picture *image.YCbCr) {
	stretch := func(samples []uint8, from, to, span float64) {
		var table [256]uint8
		for value := range table {
			table[value] = uint8(max(0, min(math.Round((float64(value)-from)*255/span+to), 255)))
		}
		for i, value := range samples {
			samples[i] = table[value]
		}
	}
	stretch(picture.Y, 16, 0, 219)
	stretch(picture.Cb, 128, 128, 224)
	stretch(picture.Cr, 128, 128, 224)
}

// upright returns a part of a picture, turned as its header says and scaled down. Each
// pixel is the mean of those that it covers. Unlike Scale, Transform needs no buffer.
func upright(picture image.Image, part image.Rectangle, header platform.PictureHeader, scale float64) *image.RGBA {
	m := header.Upright
	apply := func(x, y float64) (float64, float64) { return scale * (m[0]*x + m[1]*y), scale * (m[2]*x + m[3]*y) }
	width, height := apply(float64(part.Dx()), float64(part.Dy()))
	width, height = max(1, math.Round(math.Abs(width))), max(1, math.Round(math.Abs(height)))
	middleX, middleY := apply(float64(part.Min.X+part.Max.X)/2, float64(part.Min.Y+part.Max.Y)/2)
	transform := f64.Aff3{scale * m[0], scale * m[1], width/2 - middleX, scale * m[2], scale * m[3], height/2 - middleY}

	result := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	box := draw.Kernel{Support: 0.501, At: func(float64) float64 { return 1 }} // just over a half, to leave out no pixel
	box.Transform(result, transform, picture, part, draw.Src, nil)
	return result
}

// EncodePNG returns a picture's file.
func EncodePNG(picture *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
