package app

import (
	"time"

	"twenty48/input"
	"twenty48/internal/platform"
	"twenty48/internal/screens/root"
	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// screensHost is the platform's host, with what only input, render and the inbox can add.
type screensHost struct {
	platform.Host
	face       *typeface.Typeface
	post       func(func())
	background inbox
	lastShown  time.Time // by NowAndThen; only work in the background uses it
}

// askingHost is a screensHost on a platform that has a text field of its own.
type askingHost struct {
	*screensHost
	platform.TextAsker
}

func (a *App) hostForScreens() root.Host {
	host := &screensHost{Host: a.host, face: a.face, post: a.Post, background: inbox{run: func(work func()) { work() }}}
	if asker, ok := a.host.(platform.TextAsker); ok {
		return askingHost{host, asker}
	}
	return host
}

func (*screensHost) KeyLabel(letter string) string { return input.KeyLabel(letter) }

func (h *screensHost) InBackground(work func() (done func())) {
	h.background.post(func() {
		h.lastShown = time.Now() // so that quick work shows no progress
		h.post(work())
	})
}

func (h *screensHost) NowAndThen(show func()) {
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
