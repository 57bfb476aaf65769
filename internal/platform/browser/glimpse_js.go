package browser

import "twenty48/internal/platform/dom"

// keepGlimpse gives the page the picture to show while the next visit loads.
func (h *Host) keepGlimpse() {
	if glimpse := h.game.Glimpse(); glimpse != nil {
		picture := glimpse.Picture
		dom.Page().Call("keepGlimpse", glimpse.Scheme, dom.Array(picture.Pix), picture.Stride, picture.Rect.Dx(), picture.Rect.Dy())
	}
}
