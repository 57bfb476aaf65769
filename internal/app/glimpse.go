package app

import (
	"math"

	"twenty48/internal/platform"
	"twenty48/internal/play"
	"twenty48/render"
)

// mostGlimpsePixels bounds the time and memory that a glimpse takes. It is enough
// for every pixel of most phones.
const mostGlimpsePixels = 3_200_000

// glimpse draws what the next start will show first. It is nil before the first frame,
// and once the game is over, since the next start then opens another.
func (a *App) glimpse() *platform.Glimpse {
	pixels := a.display.Width * a.display.Height
	if pixels == 0 || a.session.Over() {
		return nil
	}
	scene := a.screens.OpeningScene()
	scene.Viewport.Scale *= min(1, math.Sqrt(mostGlimpsePixels/float64(pixels)))
	picture, _ := render.New(a.face).Picture(scene, a.now())
	return &platform.Glimpse{Picture: picture, Scheme: a.followedScheme()}
}

// followedScheme returns the system's colour scheme, or "" if the player has chosen a theme.
func (a *App) followedScheme() string {
	switch theme := a.session.Library().Settings().Theme; {
	case theme != "" && theme != play.Auto:
		return ""
	case a.screens.System().Dark:
		return "dark"
	}
	return "light"
}
