package screens

import (
	"image"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
)

// Host is what screens need of the system around them. No method blocks, unless
// it says so, and every done function is called as the owner of the game.
type Host interface {
	CanFullScreen() bool
	ToggleFullScreen()
	// KeyLabel returns what is printed on the key where a US keyboard has letter.
	KeyLabel(letter string) string

	// Play sounds the note of a merged tile, or for 0 that of a plain move.
	Play(tile core.Tile)
	PlayWin()
	CanVibrate() bool
	Vibrate(length time.Duration)

	Copy(text string, done func(error))
	Paste(done func(ui.File, error))
	OpenFile(title string, done func(ui.File, error))
	// SaveFile and SaveScene report where the file went, if that is known.
	SaveFile(title, name string, data []byte, done func(where string, err error))
	SaveScene(title, name string, scene *ui.Scene, done func(where string, err error))
	// PageAddress returns the address of the web version, or "" if it is unknown.
	PageAddress() string

	// DecodePicture may block.
	DecodePicture(data []byte, maxSide int) (image.Image, error)
	// InBackground runs work, which must leave the game alone, and then the
	// function that work returns. Jobs finish in the order in which they came.
	InBackground(work func() (done func()))
}
