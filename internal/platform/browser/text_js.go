package browser

import (
	"image"
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/ui/typeface"
)

// SystemFonts returns the browser's fonts, which are always at hand.
func (*Host) SystemFonts(func(func()), func()) typeface.System { return canvasText{} }

// canvasText sets text on a 2D canvas, where the browser chooses the fonts and joins
// the letters. For a character that no font has, it draws a box.
type canvasText struct{}

func (canvasText) Width(text string, bold bool) (width float64, ok bool) {
	return dom.Page().Call("measureLine", text, bold).Float(), true
}

func (canvasText) Draw(mask *image.Alpha, text string, size float64, bold bool) {
	r := mask.Rect
	js.CopyBytesToGo(mask.Pix, dom.Page().Call("drawLine", text, bold, size, -r.Min.X, -r.Min.Y, r.Dx(), r.Dy()))
}
