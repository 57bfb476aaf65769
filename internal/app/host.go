package app

import (
	"image"
	"time"

	"twenty48/input"
	"twenty48/internal/platform"
	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// host is the screens' Host: the platform, and what only input and render know.
type host struct {
	*platform.Host
	face       *typeface.Typeface
	background inbox
}

func newHost(base *platform.Host, face *typeface.Typeface) *host {
	return &host{Host: base, face: face, background: inbox{run: func(work func()) { work() }}}
}

func (*host) KeyLabel(letter string) string { return input.KeyLabel(letter) }

func (*host) DecodePicture(data []byte, maxSide int) (image.Image, error) {
	return platform.DecodePicture(data, maxSide)
}

func (h *host) InBackground(work func() (done func())) {
	h.background.post(func() { h.Post(work()) })
}

func (h *host) SaveScene(title, name string, scene *ui.Scene, done func(where string, err error)) {
	picture, _ := render.New(h.face).Picture(scene, time.Time{})
	h.SavePicture(title, name, picture, done)
}
