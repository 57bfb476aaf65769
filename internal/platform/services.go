package platform

import (
	"image"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
)

// Services are what a [Host] does for the screens. Each screen declares the few
// methods that it calls.
type Services interface {
	FullScreen
	Feedback
	Clipboard
	Files
	Pictures
	Installation
}

// FullScreen lets the game fill the screen.
type FullScreen interface {
	// CanFullScreen reports whether ToggleFullScreen does anything.
	CanFullScreen() bool
	// ToggleFullScreen enters or leaves full screen.
	ToggleFullScreen()
}

// Feedback is sound and vibration.
type Feedback interface {
	// Play sounds the note of a merge that made tile, or for tile 0 the tick of a
	// move that merged nothing. Without a sound device it does nothing.
	Play(tile core.Tile)
	// PlayChime sounds the two notes for a first-ever tile or a new best.
	PlayChime()
	// PlayWin sounds the chord for reaching the target.
	PlayWin()
	// CanVibrate reports whether Vibrate does anything.
	CanVibrate() bool
	// Vibrate shakes the device.
	Vibrate(length time.Duration)
}

// Clipboard is the system's clipboard.
type Clipboard interface {
	// Copy puts text on the clipboard.
	Copy(text string, done func(error))
	// Paste fetches the text on the clipboard, as a file without a name.
	Paste(done func(ui.File, error))
}

// Files are the system's dialogs for opening and saving.
type Files interface {
	// OpenFile lets the player choose a file. Closing the dialog is [ui.ErrCancelled].
	OpenFile(title string, done func(ui.File, error))
	// SaveFile lets the player choose where data goes, and suggests name. Closing the
	// dialog is [ui.ErrCancelled]. Where is the file's path, or "" if the system does
	// not tell. Leave data as it is until done is called.
	SaveFile(title, name string, data []byte, done func(where string, err error))
	// SavePicture is SaveFile for a picture, as PNG.
	SavePicture(title, name string, picture *image.RGBA, done func(where string, err error))
	// ChoosePhotos lets the player choose several pictures. Closing the dialog is [ui.ErrCancelled].
	ChoosePhotos(title string, done func([]ui.Photo, error))
}

// Pictures are the system's decoders and encoders.
type Pictures interface {
	// DecodePicture keeps the contract of [Decoder.Decode]. Any goroutine may call it.
	DecodePicture(data []byte, maxSide int) (image.Image, error)
}

// Installation knows where the game's own files and saved data are.
type Installation interface {
	// ReadAssets returns assets that load on demand: the file at each path, or all files
	// under it in the order of their names. Each has its whole path as its name. Any
	// goroutine may call it. It may block for as long as a download takes.
	ReadAssets(paths ...string) ([]ui.File, error)
	// PageAddress returns the web version's address without query and fragment, or
	// "" if it is unknown.
	PageAddress() string
	// TakeExpiryWarning reports whether to warn the player that the system deletes
	// saved data that lies unused. Once it has reported true, it never does again.
	TakeExpiryWarning() bool
}

// TextAsker is a [Host] with a text field of its own, and so with the system's
// keyboards and input methods. With any other host the game draws a field itself.
type TextAsker interface {
	// AskText lets the player edit one line of text, which starts as value. Take gets
	// the text through [Game.Post], and returns "" to accept it. Anything else is
	// shown as the reason for refusing it, and the player edits the same text again.
	AskText(title, value string, take func(text string) (refusal string))
}

// GameSaver is a [Host] that can save the whole game as one page.
type GameSaver interface {
	// SaveGame is like [Files.SaveFile], for the game with an edition's files.
	SaveGame(name string, edition []ui.File, done func(where string, err error))
}
