package app

import (
	"twenty48/internal/platform"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// useSystemFonts lets the host's fonts set the lines that the game's own cannot.
func (a *App) useSystemFonts() {
	source, ok := a.host.(platform.FontSource)
	if !ok {
		return
	}
	var system typeface.System
	system = source.SystemFonts(a.Post, func() {
		a.face.UseSystem(system)
		a.renderer = render.New(a.face) // the old one has kept pictures of the stand-ins
	})
	a.face.UseSystem(system)
}
