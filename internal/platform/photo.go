package platform

import (
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// The limits on a photo.
const (
	MaxPhoto     SizeLimit = 64 << 20
	maxPhotoSide           = 30_000 // pixels
	// maxPhotoMemory is for the file and its pixels together, in bytes. A photo of
	// 50 megapixels fits with 4 bytes a pixel.
	maxPhotoMemory = 256 << 20
)

// A tile's picture is sharp on a phone's 4x4 board, and seventeen fit well in a theme.
const (
	TileSide    = 384 // pixels
	TileQuality = 85  // of JPEG's 100
)

// TileFit is how a photo becomes a tile's picture.
func TileFit() ui.Fit { return ui.Fit{Side: TileSide, Square: true} }

// Shrinker is a system's means of making a small picture from a photo.
type Shrinker struct {
	// Run does the work, with no checks.
	Run func(photo []byte, header PictureHeader) ([]byte, error)
	// FileCopies is how many times Run has the file in memory.
	FileCopies int
	// MinPixelBytes is the least memory that Run takes for a pixel of any kind of photo.
	MinPixelBytes float64
}

// Shrink turns a photo as its EXIF data says, and crops it and scales it down to the
// [ui.Fit] that Run was made for. It returns a JPEG file, or a PNG file if any of the picture
// is see-through. A photo that would take too much memory is refused by its header alone.
// It may block, as [Decoder.Decode] may.
func (s Shrinker) Shrink(photo []byte) ([]byte, error) {
	if len(photo) > int(MaxPhoto) {
		return nil, problem.New("a photo may take {0} MB", int(MaxPhoto>>20))
	}
	header, err := readPictureHeader(photo, maxPhotoSide)
	if err != nil {
		return nil, err
	}
	const mega = 1_000_000
	pixels := header.Size.X * header.Size.Y
	maxMegapixels := int(float64(maxPhotoMemory-s.FileCopies*len(photo))/max(header.PixelBytes, s.MinPixelBytes, 1)) / mega
	if pixels > maxMegapixels*mega {
		return nil, problem.New("the photo has {0} megapixels, and the limit for such a file is {1}: make it smaller", (pixels+mega-1)/mega, maxMegapixels)
	}
	small, err := s.Run(photo, header)
	if err != nil {
		return nil, header.decodingError()
	}
	return small, nil
}
