package app

import (
	"os"
	"time"

	"twenty48/input"
	"twenty48/internal/platform"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/thememaker"
	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// screensHost is the platform's services, with what only input, render and the inbox can add.
type screensHost struct {
	platform.Services
	face       *typeface.Typeface
	post       func(func())
	background inbox
	lastShown  time.Time // by Throttle; only work in the background uses it
}

func (h *screensHost) SystemField() dialog.SystemField {
	if asker, ok := h.Services.(platform.TextAsker); ok {
		return asker.AskText
	}
	return nil
}

func (h *screensHost) GameSaver() thememaker.GameSaver {
	if saver, ok := h.Services.(platform.GameSaver); ok {
		return saver.SaveGame
	}
	return nil
}

func (*screensHost) KeyLabel(letter string) string { return input.KeyLabel(letter) }

func (h *screensHost) InBackground(work func() (done func())) {
	h.background.post(func() {
		h.lastShown = time.Now() // so that quick work shows no progress
		h.post(work())
	})
}

func (h *screensHost) LoadAssets(done func([]ui.File, error), paths ...string) {
	platform.InBackground(platform.Game{Post: h.post}, done, func() ([]ui.File, error) { return h.ReadAssets(paths...) })
}

func (h *screensHost) AwaitAssets(paths ...string) ([]ui.File, error) {
	const timeout = 3 * time.Second
	return platform.Await(timeout, os.ErrDeadlineExceeded, func() ([]ui.File, error) { return h.ReadAssets(paths...) })
}

func (h *screensHost) Throttle(show func()) {
	const every = 100 * time.Millisecond
	if time.Since(h.lastShown) >= every {
		h.post(show)
		time.Sleep(time.Millisecond) // a browser draws and takes keys only while every goroutine waits
		h.lastShown = time.Now()
	}
}

func (h *screensHost) SaveScene(title, name string, scene *ui.Scene, done func(where string, err error)) {
	picture, _ := render.New(h.face).Picture(scene, time.Time{})
	h.SavePicture(title, name, picture, done)
}
