//go:build !js

package main

import (
	"image"

	"twenty48/internal/ui"
)

// screen is harness.PhoneScreen.
type screen struct {
	Controls  map[string]image.Rectangle
	Texts     []string
	Still     bool
	TextScale float64
}

func (h host) screen() screen {
	shown := make(chan screen)
	h.app.Post(func() {
		scene, system := h.app.Screens().Scene(), h.app.Screens().System()
		s := screen{Controls: map[string]image.Rectangle{}, Still: system.ReducedMotion, TextScale: system.TextScale}
		for n := range scene.Root.All() {
			if n.Action != nil {
				s.Controls[n.Label] = pixels(n.Rect, scene.Viewport.Scale)
			}
			if n.Text != nil {
				s.Texts = append(s.Texts, n.Text.Value)
			}
		}
		shown <- s
	})
	return <-shown
}

func pixels(r ui.Rect, scale float64) image.Rectangle {
	return image.Rect(int(r.X*scale), int(r.Y*scale), int((r.X+r.W)*scale), int((r.Y+r.H)*scale))
}
