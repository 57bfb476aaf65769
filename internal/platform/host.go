// Package platform defines [Host], which is all that the game asks of the system
// around it, storage and input aside. The packages desktop, browser and phone
// beneath it each have one, and a program's entry point chooses among them. This
// package also holds what all three share.
package platform

import (
	"image"
	"time"

	"twenty48/internal/ui"
	"twenty48/internal/ui/mirror"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/typeface"
)

// Host is the system around the game.
//
// Unless a method says otherwise, only the owner of the game may call it, and it
// does not block. A method with a done function calls that once, later, through
// [Game.Post]. A host may also be a [TextAsker], a [GameSaver] or a [Mirror].
type Host interface {
	Window
	Loop
	Services
}

// Window is where the game is shown.
type Window interface {
	// Start sets up the window, and from then on reports to the game. It is called
	// once, before the engine runs and before all other methods but the next two.
	Start(game Game)
	// ReadSystem returns the system's settings. Any goroutine may call it. It may
	// block, so do not call it in a frame.
	ReadSystem() ui.System
	// SystemFonts returns the system's fonts, and reads none yet. It is called once.
	// Post is [Game.Post]. Changed is called through it whenever a font has been read.
	SystemFonts(post func(func()), changed func()) typeface.System
	// Measure describes the screen, given its size in CSS pixels. The engine's loop
	// calls it before each frame, without owning the game.
	Measure(width, height float64) Display
	// Poll looks for what the engine reports only during a tick, such as dropped
	// files. It is called in every tick.
	Poll()
	// Match makes the window, the page or the system's bars suit the game. It is
	// called once the first frame is drawn, and then whenever the status changes.
	Match(status Status)
}

// Loop stops and wakes the engine's loop.
type Loop interface {
	// SetResting stops the engine's loop until an event or RequestFrame, or lets it run again.
	SetResting(resting bool)
	// RequestFrame makes a resting loop run once. Any goroutine may call it.
	RequestFrame()
	// MaxRest is how long the loop may rest before it has to look for a new
	// gamepad, or 0 if one wakes it.
	MaxRest() time.Duration
}

// Mirror is a [Host] that can show the game to a screen reader.
type Mirror interface {
	// MirrorAfterFrame has [Game.UpdateMirror] called once the frame that is being
	// drawn is out, so that the picture does not wait for its description.
	MirrorAfterFrame()
	// ShowMirror replaces what the screen reader is given.
	ShowMirror(page mirror.Page)
}

// Game is what a [Host] is given of the game. Unless a function says otherwise, any
// goroutine may call it, and it does not block.
type Game struct {
	// Post runs a function soon, as the owner of the game and in the order of posting.
	Post func(func())
	// Receive takes what arrives unasked: a drop, a paste or a link. Only the owner
	// of the game may call it.
	Receive func(ui.File, error)
	// Deliver takes something that the player did outside the game's picture.
	Deliver func(ui.Intent)
	// Focused says that the game has the focus again, before the engine can tell.
	Focused func()
	// OutOfSight says that the player has turned to something else.
	OutOfSight func()
	// RereadSystem says that the system's settings may have changed.
	RereadSystem func()
	// UpdateMirror has [Mirror.ShowMirror] called if the screen may have changed.
	UpdateMirror func()
	// Title is the game's name.
	Title string
	// Icon draws the game's icon, so many pixels square. Call it only in Start.
	Icon func(side int) image.Image
	// MaxFile is the size above which a file or a text is refused.
	MaxFile SizeLimit
	// CheckStart refuses a file by its size and its first [StartBytes], so that a
	// large file of the wrong kind is not loaded.
	CheckStart func(size int64, start []byte) error
}

// Display is the screen that the game fills.
type Display struct {
	Width, Height int       // in pixels
	Density       float64   // pixels to a CSS pixel
	Unsafe        ui.Insets // in CSS pixels
}

// Status is the part of the game's state that shows outside its picture.
type Status struct {
	Theme       *theme.Theme
	Language    string // a tag, such as "nb"
	OverControl bool   // the mouse is on something that it can press
	CanGoBack   bool   // the intent Back would close something
	Link        string // the text of the link whose replay is open, or ""
}

// InBackground does work on a goroutine of its own, and posts the result to done.
func InBackground[T any](game Game, done func(T, error), work func() (T, error)) {
	go func() {
		result, err := work()
		game.Post(func() { done(result, err) })
	}()
}

// Await waits for work, or returns timedOut and leaves it running.
func Await[T any](timeout time.Duration, timedOut error, work func() (T, error)) (none T, _ error) {
	var result T
	ended, timer := make(chan error, 1), time.NewTimer(timeout)
	defer timer.Stop()
	go func() {
		var err error
		result, err = work()
		ended <- err
	}()
	select {
	case err := <-ended:
		return result, err
	case <-timer.C:
		return none, timedOut
	}
}
