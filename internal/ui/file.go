package ui

import "twenty48/internal/problem"

// LinkName is the Name of a File that came as the fragment of the page's
// address. Its Data is the fragment without the "#". No real file has this name.
const LinkName = "/link"

// ErrCancelled says that the player closed a dialog without choosing.
var ErrCancelled = problem.New("cancelled")

// ErrUnconfirmed says that a file was offered to a browser that may drop it without a word.
var ErrUnconfirmed = problem.New("unconfirmed")

// File is something that the player has brought to the game.
type File struct {
	Name string // "" for text that was pasted or dropped
	Data []byte
	// Path is set on the desktop, where known, so that a theme can find pictures
	// beside it.
	Path string
}

// Photo is a picture that the player has chosen, and that has yet to be read.
type Photo struct {
	Name string
	// Shrink returns the file of a small square picture for a tile. It blocks, and
	// any goroutine may call it.
	Shrink func() ([]byte, error)
}

// Fit says how a photo is made smaller.
type Fit struct {
	Side   int  // the most pixels that a side may have
	Square bool // only its middle square is kept
}
