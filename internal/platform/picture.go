package platform

import (
	"bytes"
	"encoding/binary"
	"image"

	"twenty48/internal/problem"
)

var (
	errNotPicture     = problem.New("not a PNG, JPEG, GIF or WebP picture")
	errDamagedPicture = problem.New("the picture is damaged or cut off")
)

// Decoder is a system's means of decoding a picture's file, with no checks.
type Decoder func(data []byte) (image.Image, error)

// Decode reads a PNG, JPEG, GIF or WebP picture. It refuses one that is wider or
// higher than maxSide by its header alone. It may block: do not call it in a
// frame, or in a handler of the page's events.
func (decode Decoder) Decode(data []byte, maxSide int) (image.Image, error) {
	size, err := pictureSize(data)
	if err != nil {
		return nil, err
	}
	if err := checkSides(size, maxSide); err != nil {
		return nil, err
	}
	picture, err := decode(data)
	if err != nil {
		return nil, errDamagedPicture
	}
	if err := checkSides(picture.Bounds().Size(), maxSide); err != nil { // a header can lie
		return nil, err
	}
	return picture, nil
}

func checkSides(size image.Point, maxSide int) error {
	switch {
	case min(size.X, size.Y) <= 0:
		return errDamagedPicture
	case max(size.X, size.Y) > maxSide:
		return problem.New("the picture is {0}x{1} pixels, and the limit is {2}x{2}", size.X, size.Y, maxSide)
	}
	return nil
}

// pictureSize reads the header itself: a browser tells the size only after
// decoding, and Go's decoders are too heavy for the download. The size is zero
// if the header is damaged.
func pictureSize(data []byte) (image.Point, error) {
	var header [30]byte // what a short file lacks reads as zeros
	copy(header[:], data)
	big, little := binary.BigEndian, binary.LittleEndian
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")):
		return image.Pt(int(big.Uint32(header[16:])), int(big.Uint32(header[20:]))), nil
	case bytes.HasPrefix(data, []byte("GIF8")):
		return image.Pt(int(little.Uint16(header[6:])), int(little.Uint16(header[8:]))), nil
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		return jpegSize(data[2:]), nil
	case string(header[:4]) == "RIFF" && string(header[8:12]) == "WEBP":
		return webpSize(string(header[12:16]), header[20:]), nil
	}
	return image.Point{}, errNotPicture
}

// jpegSize walks the segments up to the one that starts a frame.
func jpegSize(data []byte) image.Point {
	const frameHeader = 9 // marker, length, precision, height, width
	number := func(at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
	for len(data) >= frameHeader {
		switch marker := data[1]; {
		case data[0] != 0xff, marker == 0xff, marker == 0, marker&0xf8 == 0xd0: // padding and restart marks
			data = data[1:]
		case marker >= 0xc0 && marker <= 0xc2: // baseline, extended, progressive
			return image.Pt(number(7), number(5))
		default:
			data = data[min(2+number(2), len(data)):]
		}
	}
	return image.Point{}
}

// webpSize reads the first ten bytes of the first chunk.
func webpSize(kind string, chunk []byte) image.Point {
	const low14, low24 = 1<<14 - 1, 1<<24 - 1
	bits := func(at int) uint32 { return binary.LittleEndian.Uint32(chunk[at:]) }
	switch kind {
	case "VP8 ": // lossy
		return image.Pt(int(bits(6)&low14), int(bits(6)>>16&low14))
	case "VP8L": // lossless
		return image.Pt(int(bits(1)&low14)+1, int(bits(1)>>14&low14)+1)
	case "VP8X": // extended
		return image.Pt(int(bits(4)&low24)+1, int(bits(6)>>8)+1)
	}
	return image.Point{}
}
