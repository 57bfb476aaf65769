package app

import (
	"errors"

	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// fetchWantedFonts fetches the fonts that load on demand, if a text has needed them.
func (a *App) fetchWantedFonts() {
	if !a.face.TakeWish() {
		return
	}
	go func() {
		files, err := a.host.ReadAssets(typeface.WideFolder)
		a.Post(func() {
			for _, file := range files {
				err = errors.Join(err, a.face.AddFont(file.Name, file.Data))
			}
			a.face.Settle(err == nil)
			a.renderer = render.New(a.face) // the old one has kept pictures of the blanks
		})
	}()
}
