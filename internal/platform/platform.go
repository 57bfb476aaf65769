// Package platform is where desktop, browser and phone differ, storage and input
// aside. A function's contract stands in its desktop file, and its twins in files
// that end in _js.go and _phone.go say only how they differ. Desktop and phone
// share the files that end in _notjs.go.
//
// The build tag "phone" selects the phone's files on a desktop, for tests.
package platform

import (
	"twenty48/internal/platform/sound"
	"twenty48/internal/ui"
)

// Display is the screen that the game fills.
type Display struct {
	Width, Height int       // in pixels
	Density       float64   // pixels to a CSS pixel
	Unsafe        ui.Insets // in CSS pixels
}

// Host is the system around the game. Only the owner of the game may call its
// methods, and none of them blocks. The exceptions are Measure and ReadSystem,
// which any goroutine may call.
type Host struct {
	// Post runs a function as the owner of the game. Whatever finishes later
	// answers through it.
	Post func(func())
	// Folder is where files are saved and opened on a desktop without dialogs.
	Folder string
	// MaxFile is the size in bytes above which a file or a text is refused.
	// 0 means no limit.
	MaxFile int
	// Phone is nil except on a phone.
	Phone *Phone

	gate    sound.Gate
	speaker speaker
	desktop //nolint:unused,nolintlint // empty, and so unused, elsewhere
}

// answer does work in the background and posts its result to done.
func answer[T any](h *Host, done func(T, error), work func() (T, error)) {
	go func() {
		result, err := work()
		h.Post(func() { done(result, err) })
	}()
}
