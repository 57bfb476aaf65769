package platform

import "twenty48/internal/problem"

// The limits on a photo, which are above those of a 50-megapixel camera.
const (
	MaxPhoto     SizeLimit = 64 << 20
	maxPhotoSide           = 10_000 // pixels
)

// A tile's picture is sharp on a phone's 4x4 board, and seventeen fit well in a theme.
const (
	TileSide    = 384 // pixels
	TileQuality = 85  // of JPEG's 100
)

// Shrinker is a system's means of making a tile's picture from a photo, with no checks.
type Shrinker func(photo []byte) ([]byte, error)

// Shrink turns a photo as its EXIF tag says, crops it to its middle square and scales
// that down to [TileSide]. It returns a JPEG file, or a PNG file if any of the picture
// is see-through. It may block, as [Decoder.Decode] may.
func (shrink Shrinker) Shrink(photo []byte) ([]byte, error) {
	if len(photo) > int(MaxPhoto) {
		return nil, problem.New("a photo may take {0} MB", int(MaxPhoto>>20))
	}
	size, err := pictureSize(photo)
	if err != nil {
		return nil, err
	}
	if err := checkSides(size, maxPhotoSide); err != nil {
		return nil, err
	}
	small, err := shrink(photo)
	if err != nil {
		return nil, errDamagedPicture
	}
	return small, nil
}
