//go:build !js

package screens_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/platform/native"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/thememaker"
	"twenty48/internal/ui"
)

// fakeHost is a system with an AZERTY keyboard, which notes what it is asked to do.
type fakeHost struct {
	fullScreen bool
	clipboard  string
	notes      []core.Tile
	chimes     int
	buzzes     int
	saved      ui.File // and what the next file dialog opens
	scene      *ui.Scene
	photos     []ui.Photo // those that the player chooses next
	loads      int        // of assets
	offline    bool
	slow       bool // assets come only when the test calls what is awaited
	awaited    []func()

	expiryUntold bool // saved data expires, and the player has yet to be warned
}

func (*fakeHost) GameSaver() thememaker.GameSaver { return nil }

func (*fakeHost) SystemField() dialog.SystemField { return nil }

func (*fakeHost) CanFullScreen() bool { return true }
func (h *fakeHost) ToggleFullScreen() { h.fullScreen = !h.fullScreen }

func (*fakeHost) KeyLabel(letter string) string {
	return strings.NewReplacer("W", "Z", "A", "Q", "Z", "W").Replace(letter)
}

func (h *fakeHost) Play(tile core.Tile)   { h.notes = append(h.notes, tile) }
func (h *fakeHost) PlayChime()            { h.chimes++ }
func (*fakeHost) PlayWin()                {}
func (*fakeHost) CanVibrate() bool        { return true }
func (h *fakeHost) Vibrate(time.Duration) { h.buzzes++ }
func (*fakeHost) PageAddress() string     { return "https://example.org/2048/" }

func (h *fakeHost) LoadAssets(done func([]ui.File, error), paths ...string) {
	answer := func() { done(h.AwaitAssets(paths...)) }
	if h.slow {
		h.awaited = append(h.awaited, answer)
	} else {
		answer()
	}
}

func (h *fakeHost) AwaitAssets(paths ...string) ([]ui.File, error) {
	h.loads++
	if h.offline {
		return nil, errors.New("no connection")
	}
	return new(native.Common).ReadAssets(paths...)
}

func (*fakeHost) InBackground(work func() func()) { work()() }
func (*fakeHost) Throttle(show func())            { show() }

func (h *fakeHost) TakeExpiryWarning() bool {
	untold := h.expiryUntold
	h.expiryUntold = false
	return untold
}

func (h *fakeHost) Copy(text string, done func(error)) {
	h.clipboard = text
	done(nil)
}

func (h *fakeHost) Paste(done func(ui.File, error)) { done(ui.File{Data: []byte(h.clipboard)}, nil) }

func (h *fakeHost) OpenFile(_ string, done func(ui.File, error)) { done(h.saved, nil) }

func (h *fakeHost) SaveFile(_, name string, data []byte, done func(string, error)) {
	h.saved = ui.File{Name: name, Data: data}
	done("", nil)
}

func (h *fakeHost) SaveScene(_, _ string, scene *ui.Scene, done func(string, error)) {
	h.scene = scene
	done("", nil)
}

func (h *fakeHost) ChoosePhotos(_ string, done func([]ui.Photo, error)) { done(h.photos, nil) }

func (*fakeHost) DecodePicture(data []byte, _ int) (image.Image, error) {
	return png.Decode(bytes.NewReader(data))
}
